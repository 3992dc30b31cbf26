"""Advice and review."""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from counting import seconds, within

import cribbage as cb

FIRST = """
import cribbage as cb
cb.advise("A479", dealer=True, scores=(100, 100), starter="K", played="4").reason
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
_SCORES = (0, 0), (70, 70), (85, 110), (100, 100), (112, 112), (118, 118)
HARD_LEADS = [(keep, two) for keep in ("A234", "A479", "3456") for two in _SCORES]


def first_advice(cache):
    """The seconds and megabytes that a new process takes to advise on a card; Linux only."""
    start, env = time.perf_counter(), os.environ | {"NUMBA_CACHE_DIR": cache}
    kilobytes = subprocess.check_output([sys.executable, "-c", FIRST], env=env)
    return time.perf_counter() - start, int(kilobytes) / 1000


def lead(keep, scores):
    """The most work: every lead is searched, for every count that a starter can give the hand."""
    return cb.advise(keep, dealer=False, scores=scores).reason


def rows():
    with TemporaryDirectory() as cache:
        (cold, _), *later = (first_advice(cache) for _ in range(4))
    yield within("First advice on a card, compiling", cold, 8)
    warm, megabytes = min(later)
    yield within("First advice on a card, in a new process", warm, 2)
    yield "Its memory", f"{megabytes:.0f} MB", "", "", "300 MB", megabytes <= 300
    slowest = max(seconds(lead, [each]) for each in HARD_LEADS)
    yield within("Advice, in the slowest position", slowest, 0.1)
    game = cb.play_game(cb.players.Expert(), cb.players.Hoyle(), seed=0)
    yield within("A whole game's review", seconds(cb.review, [(game,)]), 5)
