"""`make bench`: each job's speed, warm and on one core, beside its baseline and its target."""

import os
from itertools import chain

# Set before NumPy loads, so that its linear algebra keeps to one core.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import browser
import coaching
import counting
import games
import gin
from report import report

report(chain(counting.rows(), games.rows(), coaching.rows(), gin.rows(), browser.rows()))
