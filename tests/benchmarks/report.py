"""Print the benchmarks' rows."""

import platform
import sys


def report(rows):
    """Print each row as it comes, and end with a failure if any missed its target."""
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    print(f"{'Job':44}{'Ours':>14}{'Baseline':>14}{'Ratio':>10}  Target")
    missed = 0
    for job, ours, baseline, ratio, target, met in rows:
        verdict = "met" if met else "MISSED"
        print(f"{job:44}{ours:>14}{baseline:>14}{ratio:>10}  {target}: {verdict}")
        missed += not met
    sys.exit(bool(missed))
