"""Times scikit-learn's forest: forest.py TABLE.csv THREADS 5-fold|leave-one-out|fit TREES REPEATS.

Prints the seconds of each repeat. Reading the table and a first small fit are not timed.
"""
import json
import sys
import time

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import LeaveOneOut, StratifiedKFold, cross_val_predict

path, threads, task, trees, repeats = sys.argv[1:]
table = pd.read_csv(path)
labels = table.pop("class").to_numpy()
features = table.to_numpy(np.float32)


def fit(rows):
    return RandomForestClassifier(int(trees), n_jobs=int(threads)).fit(features[rows], labels[rows])


def timed():
    start = time.perf_counter()
    if task == "fit":
        fit(slice(None))
    elif task == "leave-one-out":
        # Many small fits are quicker spread by fold than by tree.
        forest = RandomForestClassifier(int(trees))
        cross_val_predict(forest, features, labels, cv=LeaveOneOut(), n_jobs=int(threads))
    else:
        for train, test in StratifiedKFold(5, shuffle=True).split(features, labels):
            fit(train).predict_proba(features[test])
    return time.perf_counter() - start


fit(slice(50))
print(json.dumps([timed() for _ in range(int(repeats))]))
