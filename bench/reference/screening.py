"""Writes src/ml/screening.reference.json from scikit-learn, imbalanced-learn, SciPy and screening.R."""
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from imblearn.over_sampling import ADASYN
from scipy.stats import norm
from sklearn.calibration import _sigmoid_calibration
from sklearn.feature_selection import SelectPercentile, f_classif
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern
from sklearn.impute import SimpleImputer
from sklearn.metrics import average_precision_score, roc_auc_score, roc_curve
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import OneHotEncoder, PowerTransformer

generator = np.random.default_rng(6)
ROWS, TRAINED = 90, 80
labels = (generator.random(ROWS) < 0.25).astype(int)
table = np.column_stack([
    generator.lognormal(1 + 0.6 * labels, 0.8),
    generator.normal(labels, 2),
    100 - generator.gamma(2, 8, ROWS),
    generator.poisson(0.7 + labels),
    -generator.exponential(3, ROWS),
]).round(2)
train, test = table[:TRAINED], table[TRAINED:]


def yeo_johnson():
    fitted = PowerTransformer(standardize=False).fit(train)
    return {"powers": fitted.lambdas_, "answers": fitted.transform(test)}


def anova():
    kept = SelectPercentile(f_classif, percentile=40).fit(table, labels).get_support()
    return {"f": f_classif(table, labels)[0], "kept": kept.astype(int)}


def fields():
    ages = np.where(generator.random(12) < 0.3, np.nan, generator.integers(20, 90, 12))
    wards = np.array([*generator.choice(["north", "south", "missing"], 11), "new"])
    imputed = SimpleImputer(add_indicator=True).fit(ages[:9, None]).transform(ages[:, None])
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False).fit(wards[:9, None])
    names = ["age", "age: missing", *(f"ward: {level}" for level in encoder.categories_[0])]
    columns = np.hstack([imputed, encoder.transform(wards[:, None])]).T
    return {"ages": [None if np.isnan(age) else age for age in ages], "wards": wards, "columns": dict(zip(names, columns))}


def adasyn():
    """How many new rows start from each rare row, checked against the segments on which ADASYN puts them."""
    rare = table[labels == 1]
    new = ADASYN(random_state=1).fit_resample(table, labels)[0][ROWS:]
    nearest = NearestNeighbors(n_neighbors=6).fit(rare).kneighbors(rare)[1][:, 1:]
    others = (labels[NearestNeighbors(n_neighbors=6).fit(table).kneighbors(rare)[1][:, 1:]] == 0).sum(axis=1)
    made = np.rint(others / others.sum() * (ROWS - 2 * len(rare))).astype(int)
    for row, base in zip(new, np.repeat(np.arange(len(rare)), made), strict=True):
        detours = [np.linalg.norm(row - rare[base]) + np.linalg.norm(row - rare[other]) - np.linalg.norm(rare[base] - rare[other]) for other in nearest[base]]
        assert min(detours) < 1e-9
    return {"hardness": others, "made": made, "nearest": nearest}


def process():
    points, asked = generator.random((7, 2)).round(3), generator.random((4, 2)).round(3)
    scores = np.sin(4 * points).sum(axis=1).round(3)
    fitted = GaussianProcessRegressor(Matern(0.6, nu=2.5), alpha=0.01, optimizer=None).fit(points, scores)
    means, spreads = fitted.predict(asked, return_std=True)
    gains = means - 1
    return {
        "points": points, "scores": scores, "asked": asked, "means": means, "spreads": spreads,
        "logLikelihood": fitted.log_marginal_likelihood_value_ + len(points) / 2 * np.log(2 * np.pi),
        "improvements": gains * norm.cdf(gains / spreads) + spreads * norm.pdf(gains / spreads),
    }


def risks():
    scores = generator.normal(-1.5, 1.2, 600)
    truth = (generator.random(600) < 1 / (1 + np.exp(0.4 - 0.7 * scores))).astype(int)
    given = (1 / (1 + np.exp(-scores))).round(3)
    slope, intercept = _sigmoid_calibration(np.log(given / (1 - given)), truth)
    alarms, found, cut_offs = roc_curve(truth, given, drop_intermediate=False)
    return {
        "truth": "".join(map(str, truth)), "risks": given, "slope": -slope, "intercept": -intercept,
        "auc": roc_auc_score(truth, given), "averagePrecision": average_precision_score(truth, given),
        "at95": cut_offs[np.argmax(found >= 0.95)], "corner": cut_offs[np.argmin(np.hypot(alarms, 1 - found))],
    }


def loess(truth, given):
    script = [Path(sys.executable).with_name("Rscript"), Path(__file__).with_suffix(".R")]
    lines = "".join(f"{event} {risk}\n" for event, risk in zip(truth, given))
    numbers = subprocess.run(script, input=lines, text=True, capture_output=True, check=True).stdout.split()
    return dict(zip(["direct", "interpolated", "atLeast", "atGreatest"], map(float, numbers), strict=True))


def plain(value):
    return np.round(value, 7).tolist() if value.dtype.kind == "f" else value.tolist()


scored = risks()
reference = {
    "trained": TRAINED, "table": table, "labels": labels, "yeoJohnson": yeo_johnson(), "anova": anova(),
    "fields": fields(), "adasyn": adasyn(), "process": process(), "risks": scored,
    "loess": {size: loess(scored["truth"][:size], scored["risks"][:size]) for size in (60, 600)},
}
path = Path(__file__).parents[2] / "src/ml/screening.reference.json"
path.write_text(json.dumps(reference, separators=(",", ":"), default=plain) + "\n")
