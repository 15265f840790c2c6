"""Times DuckDB and Polars summarising events in windows. Usage: windows.py FOLDER THREADS DAYS,… join,slide

FOLDER holds the columns as raw arrays. Each way gives its time and the total of each column of results.
"""
import json
import os
import sys
import time

folder, threads, days = sys.argv[1], int(sys.argv[2]), [int(d) for d in sys.argv[3].split(",")]
os.environ["POLARS_MAX_THREADS"] = str(threads)

import duckdb
import numpy
import polars as pl

DAY = 86_400_000


def column(name, kind):
    return numpy.fromfile(os.path.join(folder, name), dtype=kind)


events = pl.DataFrame({
    "person": column("events.people", "i4"),
    "time": column("events.times", "f8").astype("i8"),
    "value": column("events.values", "f8"),
})
moments = pl.DataFrame({
    "person": column("at.people", "i4"),
    "moment": column("at.times", "f8").astype("i8"),
}).with_row_index("row")

database = duckdb.connect(config={"threads": threads})
database.execute("create table e as from events; create table m as from moments")
SQL = ["count(value)", "sum(value)", "avg(value)", "min(value)", "max(value)", "var_samp(value)", "arg_max(value, time)"]


def duckdb_join():
    summaries = ", ".join(f"{summary} filter (time >= moment - {d * DAY})" for d in days for summary in SQL)
    return database.sql(f"""select {summaries} from m left join e on m.person = e.person
        and time < moment and time >= moment - {max(days) * DAY} group by row order by row""").pl()


def duckdb_window():
    summaries = ", ".join(f"{summary} over w{d}".replace("arg_max(value, time)", "last_value(value ignore nulls)")
                          for d in days for summary in SQL)
    frames = ", ".join(f"w{d} as (partition by person order by time range between {d * DAY} preceding and 1 preceding)"
                       for d in days)
    return database.sql(f"""select {summaries}
        from (select person, time, value, null as row from e union all select person, moment, null, row from m)
        window {frames} qualify row is not null order by row""").pl()


def polars_summaries(d):
    value = pl.col("value")
    summaries = [value.count(), value.sum(), value.mean(), value.min(), value.max(), value.var()]
    return [summary.alias(f"{d} {at}") for at, summary in enumerate(summaries)]


def polars_join():
    pairs = moments.lazy().join(events.lazy().sort("time"), on="person", maintain_order="right")
    pairs = pairs.filter(pl.col("time") < pl.col("moment"))
    table = moments.lazy().select("row")
    for d in days:
        inside = pairs.filter(pl.col("time") >= pl.col("moment") - d * DAY)
        summaries = inside.group_by("row").agg(*polars_summaries(d), pl.col("value").last().alias(f"{d} latest"))
        table = table.join(summaries, on="row", how="left")
    return table.sort("row").drop("row").collect()


def polars_rolling():
    both = pl.concat([events, moments.rename({"moment": "time"})], how="diagonal")
    # One rising axis for all people spares Polars the grouping.
    both = both.with_columns(axis=pl.col("person").cast(pl.Int64) * 2**43 + pl.col("time")).sort("axis")
    asked = both["row"].is_not_null()
    # An event at the very time is not known yet, so the latest is looked up a millisecond earlier.
    latest = both.filter(asked).select(pl.col("axis") - 1).join_asof(
        both.filter(~asked).select("axis", "value", seen="axis"), on="axis")
    parts = [both.filter(asked).select("row")]
    for d in days:
        parts.append(both.rolling("axis", period=f"{d * DAY}i", closed="left").agg(polars_summaries(d)).filter(asked).drop("axis"))
        parts.append(latest.select(pl.when(pl.col("seen") > pl.col("axis") - d * DAY).then("value").alias(f"{d} latest")))
    return pl.DataFrame([series for part in parts for series in part]).sort("row").drop("row")


def timed(way):
    start = time.perf_counter()
    table = way()
    return {"seconds": time.perf_counter() - start, "totals": [float(part.sum()) for part in table]}


WAYS = {"join": [duckdb_join, polars_join], "slide": [duckdb_window, polars_rolling]}
print(json.dumps({way.__name__: timed(way) for kind in sys.argv[4].split(",") for way in WAYS[kind]}))
