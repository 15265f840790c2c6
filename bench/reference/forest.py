"""Prints scikit-learn's 5-fold forest figures on public tables, as means and spreads over seeds.

python bench/reference/forest.py DATA_FOLDER > src/ml/learners/forest.reference.json
"""
import json
import sys

import numpy as np
import pandas as pd
import sklearn
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import StratifiedKFold, cross_validate

TABLES = {
    "anomalies/breastw.csv": "anomaly",
    "anomalies/cardio.csv": "anomaly",
    "anomalies/annthyroid.csv": "anomaly",
    "stroke-trial/patients.csv": "ID14",
}
SEEDS = 6


def figures(file, label):
    table = pd.read_csv(f"{sys.argv[1]}/{file}")
    labels = table.pop(label)
    features = pd.get_dummies(table, dummy_na=True).astype(float)
    features = features.loc[:, features.nunique() > 1]
    runs = [
        cross_validate(
            RandomForestClassifier(100, random_state=seed),
            features,
            labels,
            cv=StratifiedKFold(5, shuffle=True, random_state=seed),
            scoring={"accuracy": "accuracy", "auc": "roc_auc"},
        )
        for seed in range(SEEDS)
    ]
    found = {"file": file, "label": label}
    for name in ["accuracy", "auc"]:
        values = [run[f"test_{name}"].mean() for run in runs]
        found[name] = {"mean": round(np.mean(values), 6), "deviation": round(np.std(values, ddof=1), 6)}
    return found


tables = [figures(file, label) for file, label in TABLES.items()]
print(json.dumps({"scikitLearn": sklearn.__version__, "seeds": SEEDS, "tables": tables}, indent=2))
