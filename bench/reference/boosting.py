"""Prints XGBoost's probabilities and SHAP values on small tables that both programs bin alike.

python bench/reference/boosting.py > src/ml/learners/boosting.reference.json

Columns have few distinct values, and scores start from the classes' shares. A node that saw no missing value
sends one to its heavier side here and to the right in XGBoost, so with missing values only the training rows
are compared, and SHAP values on XGBoost's own trees.
"""
import json

import numpy as np
import xgboost

SHOWN = 20
PLAIN = {"trees": 12, "depth": 3, "rate": 0.3, "leastWeight": 1, "penalty": 1, "leastGain": 0}
TABLES = {
    "two classes": {},
    "missing values": {"missing": 0.2},
    "row weights": {"weighted": True, "penalty": 5, "leastWeight": 3},
    "a least gain": {"leastGain": 1.5, "depth": 6},
    "four classes": {"classes": 4},
    "three weighted classes with missing values": {"classes": 3, "missing": 0.15, "weighted": True, "trees": 6},
}


def draw(random, rows, classes, missing):
    levels = [2, 3, 5, 8, 12, 2]
    features = np.column_stack([random.integers(0, count, rows) for count in levels]) - [0, 1, 0, 4, 0, 0.0]
    gaps = random.random(features.shape) < missing
    signal = features[:, 0] * features[:, 2] - abs(features[:, 3]) + features[:, 4] / 3 + 2 * gaps[:, 1]
    noisy = signal + random.normal(0, 1.5, rows)
    labels = np.digitize(noisy, np.quantile(noisy, np.linspace(0, 1, classes + 1)[1:-1] ** 0.7))
    return np.where(gaps, np.nan, features), labels


def listed(values):
    return np.where(np.isnan(values), None, np.round(values.astype(float), 6)).tolist()


def trees_of(model):
    saved = json.loads(model.save_raw("json"))["learner"]["gradient_booster"]["model"]["trees"]
    names = ["left_children", "split_indices", "split_conditions", "default_left", "sum_hessian"]
    return [{name: tree[name] for name in names} for tree in saved]


def answers(seed, name, classes=2, missing=0, weighted=False, **given):
    random = np.random.default_rng(seed)
    settings = PLAIN | given
    features, labels = draw(random, 240, classes, missing)
    weights = random.integers(1, 16, len(labels)) / 8 if weighted else np.ones(len(labels))
    logs = np.log(np.bincount(labels, weights) / weights.sum())
    intercepts = logs[1:] - logs[0] if classes == 2 else logs

    def matrix(rows, **known):
        return xgboost.DMatrix(rows, base_margin=np.tile(intercepts, (len(rows), 1)), **known)

    objective = {"objective": "binary:logistic"} if classes == 2 else {"objective": "multi:softprob", "num_class": classes}
    parameters = objective | {
        "tree_method": "hist",
        "max_depth": settings["depth"],
        "eta": settings["rate"],
        "min_child_weight": settings["leastWeight"],
        "lambda": settings["penalty"],
        "gamma": settings["leastGain"],
        "nthread": 1,
    }
    model = xgboost.train(parameters, matrix(features, label=labels, weight=weights), settings["trees"])
    tested = features[:SHOWN] if missing else draw(random, SHOWN, classes, 0)[0]
    probabilities = model.predict(matrix(tested))
    shap = model.predict(matrix(tested), pred_contribs=True)
    return {
        "name": name,
        "settings": settings,
        "features": listed(features),
        "labels": labels.tolist(),
        "weights": weights.tolist(),
        "tested": listed(tested),
        "probabilities": listed(np.column_stack([1 - probabilities, probabilities]) if classes == 2 else probabilities),
        "lastShap": listed(shap if classes == 2 else shap[:, -1]),
        "trees": trees_of(model) if missing else None,
    }


tables = [answers(seed, name, **given) for seed, (name, given) in enumerate(TABLES.items())]
print(json.dumps({"xgboost": xgboost.__version__, "tables": tables}, separators=(",", ":")).replace(".0,", ",").replace(".0]", "]"))
