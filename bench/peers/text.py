"""scikit-learn on texts, five folds: text.py speed|quality TABLE.csv LABEL UNIT SEED THREADS.

Prints the seconds and macro-F1 of each pipeline. Reading the table is not timed. The texts are counted
once for all folds, which is quicker than a vectoriser in each; vocabulary and IDF are each fold's own.
"""
import json
import sys
import time

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import LinearSVC

# Each pipeline is its longest n-gram and a function that makes its learner.
PIPELINES = {
    "speed": {
        "lbfgs": (2, lambda: LogisticRegression(C=10, max_iter=1000)),
        "newton-cg": (2, lambda: LogisticRegression(C=10, solver="newton-cg")),
        "liblinear": (2, lambda: OneVsRestClassifier(LogisticRegression(C=10, solver="liblinear", dual=True))),
    },
    "quality": {
        "SVM": (2, LinearSVC),
        "weighted SVM": (2, lambda: LinearSVC(class_weight="balanced")),
        "weighted logistic": (1, lambda: LogisticRegression(class_weight="balanced", max_iter=1000)),
    },
}

task, file, label_column, unit_column, seed, threads = sys.argv[1:]
cases = pd.read_csv(file, dtype=str, keep_default_na=False)
truth = cases[label_column].factorize()[0]
folds = list(StratifiedGroupKFold(5, shuffle=True, random_state=int(seed)).split(truth, truth, cases[unit_column]))


def run_fold(counts, learner, train, test):
    counts = counts[:, counts[train].getnnz(axis=0) >= 2]
    weigher = TfidfTransformer(sublinear_tf=True)
    return learner.fit(weigher.fit_transform(counts[train]), truth[train]).predict(weigher.transform(counts[test]))


def measure(longest, make_learner):
    began = time.perf_counter()
    counts = CountVectorizer(ngram_range=(1, longest), min_df=2).fit_transform(cases["text"])
    answers = Parallel(int(threads), prefer="threads")(delayed(run_fold)(counts, make_learner(), *fold) for fold in folds)
    seconds = time.perf_counter() - began
    tested = np.concatenate([test for _, test in folds])
    return {"seconds": seconds, "macroF1": f1_score(truth[tested], np.concatenate(answers), average="macro")}


print(json.dumps({name: measure(*pipeline) for name, pipeline in PIPELINES[task].items()}))
