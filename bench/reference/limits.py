"""Writes src/math/count-limits.reference.json from SciPy."""
import json
from pathlib import Path

from scipy.stats import binom, poisson

TAILS = [0.025, 1e-3, 2e-6]
MEANS = [0.02, 0.7, 1, 5, 16.8, 60, 1234.5, 100_000]
TRIALS = [(1, 0.3), (5, 0.01), (60, 0.0877), (61, 0.883), (308, 0.5), (5000, 0.002), (100_000, 0.37)]


def limits(distribution):
    return [[int(distribution.ppf(tail)), int(distribution.isf(tail))] for tail in TAILS]


answers = {
    "tails": TAILS,
    "poisson": [{"mean": mean, "limits": limits(poisson(mean))} for mean in MEANS],
    "binomial": [{"trials": n, "chance": p, "limits": limits(binom(n, p))} for n, p in TRIALS],
}
target = Path(__file__).parents[2] / "src/math/count-limits.reference.json"
target.write_text(json.dumps(answers, separators=(",", ":")) + "\n")
