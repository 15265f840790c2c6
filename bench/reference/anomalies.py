"""Prints scikit-learn's one-class SVM decision values and isolation forest scores for a generated table.

python bench/reference/anomalies.py > src/ml/outliers/detectors.reference.json
"""
import json

import numpy as np
import sklearn
from sklearn.ensemble import IsolationForest
from sklearn.svm import OneClassSVM

SHOWN = 40
SEEDS = 20

random = np.random.default_rng(7)
rows = random.normal(size=(1000, 4)) + random.choice([-1.5, 1], (1000, 1))
rows[:, 2] = np.exp(rows[:, 2] / 2)
rows[:, 3] = rows[:, 3] > 1
rows = ((rows - rows.mean(0)) / rows.std(0)).round(2)

svm = [
    {
        "nu": nu,
        "gamma": gamma,
        "decisions": OneClassSVM(nu=nu, gamma=gamma, tol=1e-7).fit(rows).decision_function(rows[:SHOWN]).round(6).tolist(),
    }
    for nu, gamma in [(0.005, 0.25), (0.05, 0.25), (0.1234, 3), (0.5, 0.25), (0.9, 0.02)]
]
scores = np.array([-IsolationForest(random_state=seed).fit(rows).score_samples(rows[:SHOWN]) for seed in range(SEEDS)])
forest = {"seeds": SEEDS, "means": scores.mean(0).round(5).tolist(), "deviations": scores.std(0, ddof=1).round(5).tolist()}
print(json.dumps({"sklearn": sklearn.__version__, "rows": rows.tolist(), "svm": svm, "forest": forest}, separators=(",", ":")))
