"""TF-IDF with a sparse top-10 search: coding.py TERMS.csv LINES.jsonl

Tries each setting on the lines given, and reports the time to index, the time to search and the hits.
"""

import csv
import json
import sys
import time

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

TOP = 10
BATCH = 1000
SETTINGS = {
    "all words": {"token_pattern": r"(?u)\b\w+\b"},
    "no stop words": {"stop_words": "english"},
    "no stop words, max_df 0.05": {"stop_words": "english", "max_df": 0.05},
}


def top_terms(similarities):
    """The best columns of each row of a sparse product, which is never made dense."""
    starts, columns, values = similarities.indptr, similarities.indices, similarities.data
    for start, end in zip(starts[:-1], starts[1:]):
        row = values[start:end]
        best = np.argpartition(row, -TOP)[-TOP:] if len(row) > TOP else np.arange(len(row))
        yield columns[start + best[np.argsort(-row[best])]]


def measure(settings, codes, terms, lines):
    started = time.process_time()
    vectoriser = TfidfVectorizer(dtype=np.float32, **settings)
    by_word = vectoriser.fit_transform(terms).T.tocsr()
    indexed = time.process_time()
    queries = vectoriser.transform([line["text"] for line in lines])
    found = []
    for start in range(0, len(lines), BATCH):
        found.extend(top_terms(queries[start : start + BATCH] @ by_word))
    searched = time.process_time()
    ranked = [[codes[term] for term in best] for best in found]
    return {
        "indexSeconds": indexed - started,
        "searchSeconds": searched - indexed,
        "first": np.mean([line["code"] in best[:1] for line, best in zip(lines, ranked)]),
        "firstOrBelow": np.mean(
            [bool(best) and best[0].startswith(line["code"]) for line, best in zip(lines, ranked)]
        ),
        "amongTen": np.mean([line["code"] in best for line, best in zip(lines, ranked)]),
    }


with open(sys.argv[1], encoding="utf-8", newline="") as file:
    codes, terms = zip(*[(row["code"], row["term"]) for row in csv.DictReader(file)])
with open(sys.argv[2], encoding="utf-8") as file:
    lines = [json.loads(line) for line in file]
print(json.dumps({name: measure(each, codes, terms, lines) for name, each in SETTINGS.items()}))
