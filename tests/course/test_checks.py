"""What a student's answer is taken to mean, and what an author's check does to a reader."""

import numpy as np
import pandas as pd
import pytest

import cribbage as cb
from cribbage.course import check, key, quoted_figures


def verdict(capsys, answer, right, **places):
    check(answer, key(right, "1-1", **places), **places)
    return tuple(capsys.readouterr())


@pytest.mark.parametrize(
    ("right", "forms"),
    [
        (470 / 46, [10.22, np.float32(10.2174), np.array(10.22), [10.22]]),
        (4.125, [4.13, 4.125 - 1e-12]),
        (0, [-0.001, np.int64(0), False]),
        ([6, 12], [(6, 12.0), np.array([6, 12]), pd.Series([6, 12]), {12, 6}]),
        (cb.cards("4D TH"), ["10-4", "t♠ 4♣", tuple(cb.cards("TC 4S")), [4, 10]]),
        (cb.Card("8D"), ["8", 8, "eight of clubs"]),
        ("pone", [" Pone "]),
    ],
)
def test_any_usual_form_of_the_answer_is_right(capsys, right, forms):
    assert {verdict(capsys, form, right) for form in forms} == {("Right.\n", "")}


@pytest.mark.parametrize(
    ("answer", "right", "said"),
    [
        (10.21, 470 / 46, "Not right"),
        ([12, 6], [6, 12], "Not right"),
        ("4-J", cb.cards("4D TH"), "Not right"),
        (float("nan"), 0, "Not right"),
        (..., 7, "Not answered"),
        (None, 7, "Set `answer`"),
        ([..., ...], [6, 12], "Set `answer`"),
        ({"pone", 3}, 7, "Set `answer`"),
    ],
)
def test_anything_else_goes_to_standard_error_without_the_answer(capsys, answer, right, said):
    out, error = verdict(capsys, answer, right)
    assert not out and error.startswith(said) and not any(map(str.isdigit, error))


def test_places_and_the_name_are_part_of_a_key(capsys):
    assert verdict(capsys, 0.013, 0.014, places=3)[1] and not verdict(capsys, 0.013, 0.014)[1]
    assert key(7, "1-1").split(":")[1] != key(7, "1-2").split(":")[1]


def test_a_wrong_figure_warns_a_reader_and_stops_an_author(capsys, monkeypatch):
    monkeypatch.delenv("CRIBBAGE_AUTHOR", raising=False)
    with quoted_figures():
        raise IndexError
    assert "other figures" in capsys.readouterr().out
    monkeypatch.setenv("CRIBBAGE_AUTHOR", "1")
    with pytest.raises(IndexError), quoted_figures():
        raise IndexError
