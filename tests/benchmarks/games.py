"""Whole games, against CribbageSim. It needs a later Python, so it runs in .venv-peer."""

import json
import os
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


def rows():
    python = ROOT / ".venv-peer" / "bin" / "python"
    if not python.exists():
        raise SystemExit("CribbageSim's environment is missing. `make bench` builds it.")
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    found = json.loads(subprocess.check_output([python, HERE / "peer.py"], env=env))
    theirs, (low, high) = found["theirs"], found["interval"]
    for name, target in ("Hoyle", 8), ("Expert", 2.6):
        job, ours = f"{name}'s games a second (Python {found['python']})", found[name.lower()]
        ratio = ours / theirs
        yield job, f"{ours:.0f}", f"{theirs:.0f}", f"{ratio:.2f}", f"{target} x", ratio >= target
    job = f"Hoyle's wins in {found['games']:,} games with CribbageSim"
    rate = f"{found['win_rate']:.1%} ± {50 * (high - low):.1f}"
    yield job, rate, "", "", "50% ± 2, interval and all", low >= 0.48 and high <= 0.52
