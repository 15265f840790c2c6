"""Times scikit-learn's forest: forest.py TABLE.csv LABEL THREADS 5-fold|leave-one-out|fit REPEATS.

Prints the seconds of each repeat. Reading the table and a first small fit are not timed.
"""
import json
import sys
import time

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import LeaveOneOut, StratifiedKFold

path, label, threads, task, repeats = sys.argv[1:]
table = pd.read_csv(path)
labels = table.pop(label).to_numpy()
features = table.to_numpy(np.float32)


def fit(rows):
    return RandomForestClassifier(100, n_jobs=int(threads)).fit(features[rows], labels[rows])


def timed():
    start = time.perf_counter()
    if task == "fit":
        fit(slice(None))
    else:
        splitter = StratifiedKFold(5, shuffle=True) if task == "5-fold" else LeaveOneOut()
        for train, test in splitter.split(features, labels):
            fit(train).predict_proba(features[test])
    return time.perf_counter() - start


fit(slice(50))
print(json.dumps([timed() for _ in range(int(repeats))]))
