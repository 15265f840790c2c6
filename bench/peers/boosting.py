"""Times LightGBM and XGBoost: boosting.py TABLE.csv THREADS fit|5-fold SETTINGS_JSON REPEATS.

`fit` trains on four rows in five and is scored on the fifth. Reading the table and a first small fit are not
timed. With several threads, 5-fold takes the quicker of threads within a fit and folds side by side.
"""
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import lightgbm
import numpy as np
import pandas as pd
import xgboost
from sklearn.metrics import log_loss, roc_auc_score
from sklearn.model_selection import StratifiedKFold

path, threads, task, settings, repeats = sys.argv[1:]
threads, settings = int(threads), json.loads(settings)
table = pd.read_csv(path)
labels, classes = pd.factorize(table.pop("class"), sort=True)
features = np.ascontiguousarray(pd.get_dummies(table).to_numpy(np.float32))
is_binary = len(classes) == 2
shared = {
    "max_depth": settings["depth"],
    "learning_rate": settings["rate"],
    "min_child_weight": settings["leastWeight"],
    "reg_lambda": settings["penalty"],
    "colsample_bytree": settings["columnShare"],
    "subsample": settings["rowShare"],
    "max_bin": settings["bins"],
} | ({} if is_binary else {"num_class": len(classes)})


def fit_lightgbm(rows, threads):
    own = {"num_leaves": 2 ** settings["depth"], "min_data_in_leaf": 1, "bagging_freq": 1, "verbose": -1}
    own |= {"objective": "binary" if is_binary else "multiclass", "num_threads": threads}
    if not is_binary:
        # LightGBM's softmax hessian is this multiple of XGBoost's. Scaling these three makes the objectives equal.
        ratio = len(classes) / (2 * len(classes) - 2)
        own |= {name: ratio * shared[name] for name in ["learning_rate", "min_child_weight", "reg_lambda"]}
    model = lightgbm.train(shared | own, lightgbm.Dataset(features[rows], labels[rows]), settings["trees"])
    return lambda tested: model.predict(features[tested], num_threads=threads)


def fit_xgboost(rows, threads):
    own = {"objective": "binary:logistic" if is_binary else "multi:softprob", "nthread": threads}
    binned = xgboost.QuantileDMatrix(features[rows], labels[rows], max_bin=settings["bins"], nthread=threads)
    model = xgboost.train(shared | own, binned, settings["trees"])
    return lambda tested: model.inplace_predict(features[tested])


def one_fit(fit):
    held = np.arange(len(labels)) % 5 == 0
    start = time.perf_counter()
    predict = fit(~held, threads)
    return time.perf_counter() - start, labels[held], predict(held)


def five_folds(fit, side_by_side):
    start = time.perf_counter()
    folds = list(StratifiedKFold(5, shuffle=True, random_state=1).split(features, labels))
    with ThreadPoolExecutor(side_by_side) as pool:
        answers = list(pool.map(lambda fold: fit(fold[0], threads // side_by_side)(fold[1]), folds))
    return time.perf_counter() - start, labels[np.concatenate([test for _, test in folds])], np.concatenate(answers)


def measure(fit):
    fit(slice(100), threads)
    ways = [lambda: one_fit(fit)] if task == "fit" else [lambda n=n: five_folds(fit, n) for n in {1, threads}]
    runs = [[way() for _ in range(int(repeats))] for way in ways]
    _, truth, answers = runs[0][0]
    return {
        "seconds": min(np.median([seconds for seconds, *_ in way]) for way in runs),
        "auc": roc_auc_score(truth, answers, multi_class="ovr"),
        "logLoss": log_loss(truth, answers),
    }


print(json.dumps({"LightGBM": measure(fit_lightgbm), "XGBoost": measure(fit_xgboost)}))
