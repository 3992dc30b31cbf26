"""Every chapter's round trip through nbgrader. `make test-course` runs these."""

import os
from pathlib import Path

import pytest
from marking import round_trip

CHAPTERS = sorted(path.name for path in Path(__file__).parents[2].glob("notebooks/*.ipynb"))


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_it_runs_to_its_end_with_other_cards_and_is_marked_rightly(tmp_path, chapter):
    marks, errors = round_trip(tmp_path, [chapter], int(os.environ.get("SEED", 1)))
    assert (marks, errors) == ({"right": 1, "empty": 0}, [])
