"""scikit-learn's detectors on one thread.

anomalies.py svm|forest ROWS.f64 COLUMNS REPEATS [NU] prints the least processor seconds, and the first rows' scores.
anomalies.py quality TABLE.csv prints each detector's AUC for the column `anomaly`.
"""
import json
import sys
import time

import numpy as np
import pandas as pd
from sklearn.ensemble import IsolationForest
from sklearn.metrics import roc_auc_score
from sklearn.svm import OneClassSVM


def quality(path):
    table = pd.read_csv(path)
    truth = table.pop("anomaly")
    rows = ((table - table.mean()) / table.std(ddof=0)).to_numpy()
    forests = [roc_auc_score(truth, -IsolationForest(random_state=seed).fit(rows).score_samples(rows)) for seed in range(3)]
    svm = OneClassSVM(nu=truth.mean()).fit(rows)
    return {"forest": np.mean(forests), "svm": roc_auc_score(truth, -svm.decision_function(rows))}


def speed(task, path, columns, repeats, nu=None):
    rows = np.fromfile(path).reshape(-1, int(columns))
    seconds = []
    for _ in range(int(repeats)):
        start = time.process_time()
        if task == "svm":
            model = OneClassSVM(nu=float(nu), gamma="auto").fit(rows)
        else:
            model = IsolationForest().fit(rows)
            model.score_samples(rows)
        seconds.append(time.process_time() - start)
    return {"seconds": min(seconds), "scores": (-model.decision_function(rows[:200])).tolist()}


print(json.dumps(quality(sys.argv[2]) if sys.argv[1] == "quality" else speed(*sys.argv[1:])))
