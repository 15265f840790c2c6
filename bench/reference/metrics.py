"""Writes src/ml/metrics/summary.reference.json from scikit-learn, SciPy and statsmodels."""
import json
from pathlib import Path

import numpy as np
from scipy.stats import bootstrap
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

random = np.random.default_rng(1)
truth = random.choice(3, 120, p=[0.55, 0.3, 0.15])
# Votes out of 20, so that many scores tie.
votes = np.array([random.multinomial(20, random.dirichlet(1 + 1.5 * np.eye(3)[label])) for label in truth])
scores = votes / 20
predicted = scores.argmax(axis=1)


def macro_auc(rows):
    return metrics.roc_auc_score(truth[rows], scores[rows], multi_class="ovr")


def macro_f1(rows):
    return metrics.f1_score(truth[rows], predicted[rows], average="macro")


def balanced_accuracy(rows):
    return metrics.balanced_accuracy_score(truth[rows], predicted[rows])


def with_interval(statistic):
    rows = np.arange(len(truth))
    result = bootstrap((rows,), statistic, n_resamples=3000, method="percentile", vectorized=False, rng=random)
    return {"value": statistic(rows), "interval": list(result.confidence_interval)}


def of_class(label):
    members, score = truth == label, scores[:, label]
    false_positive_rate, sensitivity, _ = metrics.roc_curve(members, score, drop_intermediate=False)
    return {
        "auc": metrics.roc_auc_score(members, score),
        "averagePrecision": metrics.average_precision_score(members, score),
        "f1": metrics.f1_score(members, predicted == label),
        "falsePositiveRate": false_positive_rate.tolist(),
        "sensitivity": sensitivity.tolist(),
        "precision": metrics.precision_recall_curve(members, score)[0][-2::-1].tolist(),
    }


answers = {
    "truth": truth.tolist(),
    "scores": scores.tolist(),
    "auc": with_interval(macro_auc),
    "macroF1": with_interval(macro_f1),
    "balancedAccuracy": with_interval(balanced_accuracy),
    "classes": [of_class(label) for label in range(3)],
    "wilson": [
        [count, total, *proportion_confint(count, total, method="wilson")]
        for count, total in [(224, 308), (2, 36), (0, 36), (36, 36), (1, 1)]
    ],
}
target = Path(__file__).parents[2] / "src/ml/metrics/summary.reference.json"
target.write_text(json.dumps(answers, separators=(",", ":")) + "\n")
