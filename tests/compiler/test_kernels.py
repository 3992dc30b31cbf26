"""A kernel's cache, its declared types, and whether the page's module is fresh."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from cribbage.compiler import fingerprint
from cribbage.engine.kernels.mixing import mix
from cribbage.solver import Graph, edge

ROOT = Path(__file__).parents[2]
CALLER = """
from callee import scaled
from cribbage.compiler import kernel

@kernel
def answer(number):
    return scaled(number)

print(answer(1), sum(answer._for_python.stats.cache_hits.values()))
"""
CALLEE = """
import numpy as np
from cribbage.compiler import kernel

SCALES = np.array([0, {scale}])

@kernel
def scaled(number):
    return SCALES[number] + {offset}
"""


@pytest.mark.slow
def test_the_cache_lasts_until_a_callee_or_a_constant_changes_in_another_file(tmp_path):
    def run(**numbers):
        (tmp_path / "callee.py").write_text(CALLEE.format(**numbers))
        env = os.environ | {"PYTHONPATH": str(ROOT)}
        command = [sys.executable, "-B", tmp_path / "caller.py"]
        answer, cached = subprocess.check_output(command, env=env, text=True).split()
        return int(answer), cached == "1"

    (tmp_path / "caller.py").write_text(CALLER)
    assert run(scale=10, offset=1) == (11, False)
    assert run(scale=10, offset=1) == (11, True)
    assert run(scale=10, offset=2) == (12, False)
    assert run(scale=20, offset=2) == (22, False)


@pytest.mark.slow
def test_a_kernel_runs_with_nowhere_to_cache(tmp_path):
    (tmp_path / "caller.py").write_text(CALLER)
    (tmp_path / "callee.py").write_text(CALLEE.format(scale=10, offset=1))
    # With only this locator, numba finds no place for its cache, as in a read-only install.
    env = os.environ | {"PYTHONPATH": str(ROOT), "NUMBA_CACHE_LOCATOR_CLASSES": "ZipCacheLocator"}
    command = [sys.executable, "-B", tmp_path / "caller.py"]
    assert subprocess.check_output(command, env=env, text=True).split() == ["11", "0"]


def test_an_exported_kernel_takes_only_the_types_that_the_page_would_give_it():
    values, shares = np.zeros((2, 4))
    mix(values, 1.0, shares)
    assert shares.tolist() == [0.25] * 4
    with pytest.raises(TypeError, match="No matching definition"):
        mix(values.astype(np.float32), 1.0, shares)


def test_the_pages_module_is_fresh():
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, ROOT / "web/kernels/interface.py"], env=env, check=True)


def test_moving_a_named_tuple_leaves_its_kernels_cache_behind(monkeypatch):
    before = fingerprint(edge)
    monkeypatch.setattr(Graph, "__module__", "cribbage.elsewhere")
    assert fingerprint(edge) != before
