"""Writes src/ml/learners/linear.reference.json from scikit-learn."""
import json
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

generator = np.random.default_rng(3)
TRAINED = 60
classes = generator.choice(4, TRAINED + 5, p=[0.45, 0.3, 0.15, 0.1])


def counts(columns, rate):
    """Each class favours its own quarter of the columns."""
    return generator.poisson(rate * (1 + 2 * (np.arange(columns) % 4 == classes[:, None])))


def contrasted_margins(train, labels, test, cost):
    margins = []
    for label in np.unique(labels):
        inside, outside = (1 + (train[side] > 0).sum(axis=0) for side in (labels == label, labels != label))
        ratios = np.log(inside / inside.sum() / (outside / outside.sum()))
        margins.append(machine(cost).fit(train * ratios, labels == label).decision_function(test * ratios))
    return np.array(margins[1] if len(margins) == 2 else np.transpose(margins))


def machine(cost, **settings):
    # A large intercept_scaling leaves the intercept all but unpenalised.
    return LinearSVC(C=cost, dual=False, intercept_scaling=300, tol=1e-12, max_iter=100_000, **settings)


def regression(cost, lasso, **settings):
    solver = "saga" if lasso else "lbfgs"
    return LogisticRegression(C=cost, l1_ratio=lasso, solver=solver, tol=1e-10, max_iter=500_000, **settings)


def fits(table, class_count):
    train, test, labels = table[:TRAINED], table[TRAINED:], classes[:TRAINED] % class_count
    # Row weights, since LinearSVC applies class weights only to each one-against-rest positive side.
    balanced = (TRAINED / class_count / np.bincount(labels))[labels]
    for weights in (None, balanced):
        for lasso in (0, 0.5, 1):
            answers = regression(2, lasso).fit(train, labels, weights).predict_proba(test)
            yield "logistic", {"cost": 2, "lasso": lasso}, weights, answers
        yield "svm", {"cost": 0.5}, weights, machine(0.5).fit(train, labels, weights).decision_function(test)
    yield "svm", {"cost": 0.5, "contrast": True}, None, contrasted_margins(train, labels, test, 0.5)


# The narrow table goes to the primal solver and the wide one to the dual.
tables = {"narrow": counts(8, 0.8), "wide": counts(240, 0.03)}
reference = {
    "trained": TRAINED,
    "labels": classes.tolist(),
    "tables": {name: ["".join(map(str, row)) for row in table.clip(0, 9)] for name, table in tables.items()},
    "fits": [
        {"table": name, "classes": class_count, "learner": learner, "settings": settings,
         "weighted": weights is not None, "answers": np.round(answers, 5).tolist()}
        for name, table in tables.items()
        for class_count in (2, 4)
        for learner, settings, weights, answers in fits(table.clip(0, 9), class_count)
    ],
}
path = Path(__file__).parents[2] / "src/ml/learners/linear.reference.json"
path.write_text(json.dumps(reference, separators=(",", ":")) + "\n")
