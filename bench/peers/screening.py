"""Tests each year of the stroke trial from 1993 on a calibrated model of the earlier years."""
import json
import sys
import time

import numpy as np
import pandas as pd
from imblearn.over_sampling import ADASYN
from imblearn.pipeline import make_pipeline
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.feature_selection import VarianceThreshold
from sklearn.frozen import FrozenEstimator
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import OneHotEncoder, PowerTransformer, StandardScaler
from statsmodels.nonparametric.smoothers_lowess import lowess
from xgboost import XGBClassifier

path, name = sys.argv[1:]
table = pd.read_csv(path)
years, labels = table["YEAR"], table["ID14"]
fields = table.drop(columns=["YEAR", "HOSPNUM", "ID14"])
numbers = list(fields.select_dtypes("number"))
categories = [field for field in fields if field not in numbers]


def pipeline():
    levels = (OneHotEncoder(handle_unknown="ignore", sparse_output=False), categories)
    if name == "boosting":
        trees = XGBClassifier(n_estimators=200, max_depth=3, learning_rate=0.05, reg_lambda=10, colsample_bytree=0.5, n_jobs=1)
        return make_pipeline(make_column_transformer(levels, remainder="passthrough"), trees)
    powered = make_pipeline(SimpleImputer(add_indicator=True), PowerTransformer(standardize=False))
    columns = make_column_transformer(levels, (powered, numbers))
    if name == "logistic":
        return make_pipeline(columns, StandardScaler(), LogisticRegression())
    # An indicator with this variance has one value 19 times as often as the other.
    varying = VarianceThreshold(0.05 * 0.95)
    return make_pipeline(columns, varying, StandardScaler(), ADASYN(random_state=1), LogisticRegression())


def risks_of(year):
    earlier = years < year
    train, held, train_labels, held_labels = train_test_split(
        fields[earlier], labels[earlier], test_size=0.2, stratify=labels[earlier], random_state=1
    )
    model = CalibratedClassifierCV(FrozenEstimator(pipeline().fit(train, train_labels)), cv=2)
    return model.fit(held, held_labels).predict_proba(fields[years == year])[:, 1]


tested = range(1993, 1997)
start = time.perf_counter()
risks = [risks_of(year) for year in tested]
truths = [labels[years == year] for year in tested]
aucs = [roc_auc_score(*pair) for pair in zip(truths, risks)]
seconds = time.perf_counter() - start
pooled = np.concatenate(risks).astype(float)
smooth = lowess(np.concatenate(truths), pooled, frac=0.75, it=0, delta=0.002, return_sorted=False)
print(json.dumps({
    "auc": np.mean(aucs),
    "calibrationIndex": np.abs(smooth - pooled).mean(),
    "folds": [{"name": str(year), "auc": auc} for year, auc in zip(tested, aucs)],
    "seconds": seconds,
}))
