"""Writes src/ml/learners/classic.reference.json from scikit-learn and SciPy."""
import json
from pathlib import Path

import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import rankdata
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.feature_selection import VarianceThreshold
from sklearn.metrics.pairwise import additive_chi2_kernel
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

KS = [3, 8, 25]
DISTANCES = {
    "euclidean": lambda a, b: cdist(a, b),
    "manhattan": lambda a, b: cdist(a, b, "cityblock"),
    "chebyshev": lambda a, b: cdist(a, b, "chebyshev"),
    "minkowski-3": lambda a, b: cdist(a, b, "minkowski", p=3),
    "minkowski-35": lambda a, b: cdist(a, b, "minkowski", p=35),
    "mahalanobis": lambda a, b: cdist(a, b, "mahalanobis", VI=np.linalg.inv(np.cov(b.T))),
    "cosine": lambda a, b: cdist(a, b, "cosine"),
    "correlation": lambda a, b: cdist(a, b, "correlation"),
    "spearman": lambda a, b: cdist(rankdata(a, axis=1), rankdata(b, axis=1), "correlation"),
    "jaccard": lambda a, b: cdist(a != 0, b != 0, "jaccard"),
    "hamming": lambda a, b: cdist(a, b, "hamming"),
    "chi-squared": lambda a, b: -additive_chi2_kernel(a, b),
}
random = np.random.default_rng(2)
labels = np.repeat([0, 1, 2], [30, 19, 6])
rates = random.uniform(0.3, 1.4, (3, 8))
counts = random.poisson(rates[np.r_[labels, [0, 1, 2, 0, 1, 2]]]).astype(float)


def neighbour_shares(distances, k):
    """Where no tie crosses the k-th place, this is checked against scikit-learn's own vote."""
    shares = []
    # A row with no direction is at cosine or correlation distance 1 from every other.
    for row in np.nan_to_num(distances, nan=1):
        last = np.sort(row)[k - 1]
        tied = np.isclose(row, last, rtol=1e-13, atol=1e-13)
        nearer = (row < last) & ~tied
        shares.append(np.bincount(labels, nearer + tied * (k - nearer.sum()) / tied.sum()) / k)
        if tied.sum() == 1:
            peer = KNeighborsClassifier(k, metric="precomputed").fit(np.zeros((55, 55)), labels)
            assert np.allclose(peer.predict_proba([np.abs(row)]), shares[-1])
    return shares


def rounded(values):
    return np.round(values, 8).ravel().tolist()


def answers_for(table):
    train, test = table[:55], table[55:]
    scaled = lambda model: make_pipeline(VarianceThreshold(), StandardScaler(), model)
    peers = {
        "lda": scaled(LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.01)),
        "qda": scaled(QuadraticDiscriminantAnalysis(solver="eigen", shrinkage=0.1)),
        "bayes": GaussianNB(),
        "multinomial-bayes": MultinomialNB(),
    }
    return {
        "train": train.tolist(),
        "test": test.tolist(),
        "learners": {name: rounded(peer.fit(train, labels).predict_proba(test)) for name, peer in peers.items()},
        "knn": {
            name: [rounded(neighbour_shares(distance(test, train), k)) for k in KS]
            for name, distance in DISTANCES.items()
        },
    }


answers = {
    "labels": labels.tolist(),
    "ks": KS,
    "tables": {
        "counts": answers_for(counts),
        "measurements": answers_for(np.round(counts * random.uniform(0.5, 1.5, counts.shape), 3)),
    },
}
target = Path(__file__).parents[2] / "src/ml/learners/classic.reference.json"
target.write_text(json.dumps(answers, separators=(",", ":")) + "\n")
