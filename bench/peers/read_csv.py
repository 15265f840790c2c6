"""Times pandas reading a CSV file into typed columns. Usage: read_csv.py FILE"""
import json
import sys
import time

import pandas

start = time.perf_counter()
table = pandas.read_csv(sys.argv[1], parse_dates=["date"], dtype={"class": "category"})
print(json.dumps({"seconds": time.perf_counter() - start, "rows": len(table)}))
