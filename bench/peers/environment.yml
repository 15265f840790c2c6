channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - scikit-learn
  - imbalanced-learn
  - pandas
  - statsmodels
  - py-xgboost-cpu
  - lightgbm
  - python-duckdb
  - polars
  - pyarrow
  - r-base
  - r-ranger
  - r-jsonlite
  - r-irr
