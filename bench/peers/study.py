"""The study's comparison in scikit-learn: study.py FILE LABEL table|smote.

It does the work that Claimbench does and no more: one ranking serves every k, and leave-one-out
chooses k ten times, each without a tenth of the cases.
"""
import json
import sys
import time

import numpy as np
import pandas as pd
import sklearn
from imblearn.over_sampling import SMOTE
from scipy.stats import rankdata
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics.pairwise import additive_chi2_kernel
from sklearn.model_selection import LeaveOneOut, StratifiedKFold
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import MinMaxScaler, StandardScaler

sklearn.set_config(assume_finite=True, skip_parameter_validation=True)
path, label, task = sys.argv[1:]
table = pd.read_csv(path)
classes, y = np.unique(table.pop(label), return_inverse=True)
X = table.to_numpy(float)
KS = np.arange(3, 26)
FIVE_FOLD = StratifiedKFold(5, shuffle=True, random_state=1)
DISTANCES = {
    "euclidean": {},
    "manhattan": {"metric": "manhattan"},
    "chebyshev": {"metric": "chebyshev"},
    "minkowski-3": {"p": 3},
    "minkowski-35": {"p": 35},
    "mahalanobis": {},
    "cosine": {"metric": "cosine"},
    "correlation": {"metric": "correlation"},
    "spearman": {"metric": "correlation"},
    "jaccard": {"metric": "jaccard"},
    "hamming": {"metric": "hamming"},
    "chi-squared": {},
}


def scaled(train, test, scaler=MinMaxScaler):
    fitted = scaler().fit(X[train])
    return fitted.transform(X[train]), fitted.transform(X[test])


def ranking(distance, known, asked):
    if distance == "chi-squared":
        return np.argsort(-additive_chi2_kernel(asked.clip(0), known), axis=1)[:, :25]
    if distance == "mahalanobis":
        whitening = np.linalg.cholesky(np.linalg.inv(np.cov(known.T) + 1e-9 * np.eye(X.shape[1])))
        known, asked = known @ whitening, asked @ whitening
    if distance == "spearman":
        known, asked = rankdata(known, axis=1), rankdata(asked, axis=1)
    if distance == "jaccard":
        known, asked = known != 0, asked != 0
    search = NearestNeighbors(n_neighbors=25, algorithm="brute", **DISTANCES[distance])
    return search.fit(known).kneighbors(asked, return_distance=False)


def votes(distance, train, test):
    """The class of each tested case, for each k."""
    nearest = y[train][ranking(distance, *scaled(train, test))]
    return np.eye(len(classes))[nearest].cumsum(axis=1).argmax(axis=2)[:, KS - 1]


def best_k(distance, rows):
    answers = np.empty((len(rows), len(KS)), int)
    for train, test in FIVE_FOLD.split(rows, y[rows]):
        answers[test] = votes(distance, rows[train], rows[test])
    chosen, truth = np.eye(len(classes))[answers], np.eye(len(classes))[y[rows]][:, None]
    return (2 * (chosen * truth).sum(0) / (chosen + truth).sum(0)).mean(1).argmax()


def neighbours(distance):
    lots = np.random.default_rng(1).integers(10, size=len(y))
    by_lot = {}

    def predict(train, test):
        if len(test) > 1:
            return votes(distance, train, test)[:, best_k(distance, train)]
        lot = lots[test[0]]
        if lot not in by_lot:
            by_lot[lot] = best_k(distance, np.flatnonzero(lots != lot))
        return votes(distance, train, test)[:, by_lot[lot]]

    return predict


def classifier(model, scaler=MinMaxScaler, sampler=None):
    def predict(train, test):
        known, asked = scaled(train, test, scaler)
        training = sampler.fit_resample(known, y[train]) if sampler else (known, y[train])
        return model.fit(*training).predict_proba(asked).argmax(axis=1)

    return predict


def forest(trees):
    return RandomForestClassifier(trees, random_state=1)


def measure(predict, splitter):
    start = time.perf_counter()
    right = sum((predict(train, test) == y[test]).sum() for train, test in splitter.split(X, y))
    return {"accuracy": right / len(y), "seconds": time.perf_counter() - start}


if task == "smote":
    print(json.dumps([measure(classifier(forest(100), sampler=SMOTE(random_state=1)), LeaveOneOut())]))
else:
    methods = [
        *(classifier(forest(trees)) for trees in (100, 30, 10)),
        classifier(LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.01), StandardScaler),
        classifier(QuadraticDiscriminantAnalysis(solver="eigen", shrinkage=0.1), StandardScaler),
        classifier(GaussianNB()),
        classifier(MultinomialNB()),
        *map(neighbours, DISTANCES),
    ]
    print(json.dumps([measure(method, splitter) for splitter in (FIVE_FOLD, LeaveOneOut()) for method in methods]))
