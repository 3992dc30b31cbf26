"""The coach's reasons: what they say, and that the parts behind them are the search's."""

import json
import random
import re
from itertools import islice
from pathlib import Path

import decisions as seeded
import pytest
from idea_checks import CLAIMS, faults_in
from pytest import approx

import cribbage as cb
from cribbage.coach import COURSE, DECIDED, FINE, IDEAS, advice_for


@pytest.fixture(scope="module")
def decisions():
    return list(islice(seeded.decisions(), 80))


def test_each_idea_is_checked_and_is_taught_under_a_heading():
    assert [idea.name for idea in IDEAS if "board" not in idea.parts] == list(CLAIMS)
    assert len({idea.name for idea in IDEAS}) == len({idea.habit for idea in IDEAS}) == len(IDEAS)
    for page, heading in {tuple(idea.section.split("#")) for idea in IDEAS}:
        chapter = Path(__file__).parents[2] / "notebooks" / f"{page}.ipynb"
        cells = json.loads(chapter.read_text("utf-8"))["cells"]
        lines = [line for cell in cells for line in cell["source"]]
        headings = [line.lower() for line in lines if line.startswith("## ")]
        assert heading in {"-".join(re.findall("[a-z0-9]+", line)) for line in headings}


def test_the_course_is_the_boards():
    assert cb.positional_holes().hole.tolist() == approx(COURSE, abs=2)


@pytest.mark.parametrize(
    ("dealt", "dealer", "known", "other", "idea"),
    [
        ("3D 7D 9D KD 6S QH", False, {}, "3D KD", "flush"),
        ("7C 8D 8H 9S 2C KD", False, {}, "8D KD", "double run"),
        ("5 5 6 7", False, {"starter": "2"}, "5", "no five lead"),
        ("7 2 9 K", True, {"played": "8"}, "K", "take fifteen"),
    ],
)
def test_it_leads_with_the_idea(dealt, dealer, known, other, idea):
    advice = cb.advise(dealt, dealer=dealer, **known)
    assert advice.idea(other).name == idea
    assert advice.versus(other).startswith(f"{advice.idea(other).words}: ")


def test_it_says_which_cuts_help():
    reason = cb.advise("7C 8D 8H 9S 2C KD", dealer=False).versus("8D KD")
    assert "a cut of 7 makes it 24" in reason and cb.score("7C 8D 8H 9S", "7D").total == 24


def test_it_says_what_a_card_sets_up():
    advice = cb.advise("4 6 6 K", dealer=False, starter="2", played="6 Q")
    assert re.search(
        r"The 6 sets up \d\.\d more points for you, mostly on their 5\.", advice.reason
    )
    assert advice.parts().idxmax() == "back"


def test_where_the_score_changes_a_throw_it_says_so_first():
    rng, changed = random.Random(0), 0
    for _ in range(25):
        advice = cb.advise(rng.sample(cb.DECK, 6), dealer=False, scores=(78, 86))
        usual = advice.table.throw[advice.table.expected.argmax()]
        if seeded.check(advice, usual)["changed"] and advice.idea():
            verdict, standing, _ = advice.reason.split(". ")
            assert verdict.startswith("At this score") and "for points you would" in verdict
            assert re.search("from 88, 8 short of hole 96|from 86, 17 past hole 69", standing)
            assert not faults_in(advice, usual, advice._why())
            changed += 1
    assert changed


def test_a_short_game_has_its_own_holes():
    rng, holes = random.Random(0), set()
    for _ in range(25):
        advice = cb.advise(rng.sample(cb.DECK, 6), dealer=False, scores=(18, 26), goal=61)
        holes |= {*re.findall(r"hole (\d+)", advice.reason)}
    assert holes and holes <= {"9", "36"}


def test_at_120_all_only_the_first_point_matters():
    advice = cb.advise("A 2 3 4 9 K", dealer=False, scores=(120, 120))
    for reason in advice.reason, advice.versus("2 3"):
        assert "nothing will be counted, as the first point pegged wins" in reason.lower()
        assert "hand" not in reason and "crib" not in reason
    said = re.search(r"pegs out first ([\d.]+)% of the time", advice.versus("2 3"))
    assert float(said[1]) == approx(100 * advice.table.win[0], abs=0.5)
    assert advice.parts()[["hand", "crib"]].tolist() == [0, 0]


def test_suits_that_were_not_typed_are_neither_named_nor_compared():
    assert not re.search(r"[\dK][CDHS]", cb.advise("2 3 6 7 K K", dealer=False).reason)
    plain = cb.advise("2 3 6 7 K K", dealer=False)
    assert len({plain.versus(throw) for throw in plain.table.throw if throw[0].rank == 7}) == 1


def test_suits_are_named_where_they_make_the_difference():
    assert "throw 6S QH rather than 3D KD" in cb.advise("3D 7D 9D KD 6S QH", dealer=False).versus(
        "3D KD"
    )


def test_a_game_that_is_decided_gets_no_figures():
    safe = cb.advise("5 5 J Q", dealer=False, scores=(114, 96), starter="K")
    assert re.match(r"Play the \w or the \w: the game is safe either way\.", safe.reason)
    lost = cb.advise("2 4 8 Q", dealer=True, scores=(92, 120), starter="K", played="7")
    assert ": the game is all but lost either way." in lost.reason and "%" not in lost.reason


def test_equal_choices_are_called_equal():
    advice = cb.advise("7H 8C KD TD 6H 5H", dealer=True)
    assert advice.reason == "Throw 5-10 or 5-K: they are as good as each other."


def test_choices_that_best_play_mixes_are_called_mixed():
    mixed, rng = 0, random.Random(0)
    for _ in range(30):
        advice = cb.advise(rng.sample(cb.DECK, 6), dealer=True, scores=(117, 117))
        if "mix" in advice.table and advice.table.win[0] - advice.table.win[1] < 0.0045:
            reason = advice.versus(advice.table.throw[1])
            assert "best play mixes them" in reason or "though for points" in reason
            mixed += "best play mixes them" in reason
    assert mixed


@pytest.mark.parametrize("skunk", [1, 2])
def test_when_the_game_is_safe_the_skunk_decides(skunk):
    advice = cb.advise("5 6 8 10 Q Q", dealer=False, scores=(113, 72), skunk=skunk)
    reason, row = advice.versus("5 Q"), advice.table.iloc[advice._row("5 Q")]
    assert reason.startswith("At this score, go for the skunk") and "they need 19 to get" in reason
    assert f"{advice.table.skunk[0]:.0%} of the time, against {row.skunk:.0%}" in reason


def test_a_reason_for_the_board_says_how_the_cards_do_it():
    advice = cb.advise("4 4 5 6", dealer=False, scores=(117, 119), starter="Q")
    verdict, _, figure = advice.versus("5").split(". ")
    assert verdict.startswith("At this score, keep them from pegging")
    assert figure.startswith("Do not lead a five: after the")


def test_it_says_which_replies_a_card_guards_against():
    reason = cb.advise("4 5 6 7", dealer=False, starter="A").versus("5")
    assert re.search(r"to their next card, mostly to their .*(10|J|Q|K|ten-card)\.", reason)


def test_a_slight_change_in_a_skunk_is_no_story_in_a_decided_game(decisions):
    for advice, other in decisions:
        why, best, row = advice._why(other), *advice.table.iloc[[0, advice._row(other)]].iloc
        if advice._stakes == cb.rules.Stakes() and "skunk" in getattr(why.idea, "name", ""):
            assert max(best.skunk - row.skunk, row.skunked - best.skunked) >= FINE
        if "mixes" in why.text:
            assert best.win >= DECIDED and row.win <= 1 - DECIDED


def test_near_home_it_says_what_each_player_needs():
    reason = cb.advise("2 3 4 7 10 2", dealer=False, scores=(113, 115)).versus("3 4")
    assert "You need 8 and they need 6; you count first, so they must peg out" in reason
    assert "counts the 8 you need on " in reason
    reason = cb.advise("4 5 Q K", dealer=False, scores=(119, 119), starter="7").versus("5")
    assert "your hand will put you out, unless they peg 2" in reason and "they peg out" in reason


def test_the_parts_of_an_ending_worked_by_hand():
    # Their cards are gone, and the pile is 7 8. The 9 makes a run at once. Either way the
    # last card makes a run and 31.
    advice = cb.advise("7 7 9 Q", dealer=True, played="K Q 5 go A 7 8")
    assert advice.parts().tolist() == approx([3, 0, 0, 0, 0])
    assert advice.reason == "Take the run: play the 9 rather than the 7. The 9 pegs 3 at once."


def test_each_idea_is_true_of_the_cards_and_the_parts(decisions):
    rows = [seeded.check(*each) for each in decisions]
    assert [row for row in rows if row["faults"] or not row["adds up"]] == []
    named = [bool(row["idea"]) for row in rows if row["clear"]]
    assert len(named) > 25 and sum(named) >= 0.8 * len(named)


@pytest.mark.parametrize(
    ("keep", "starter", "played"),
    [
        ("3D 3H 6H 4H", "6C", "QH 3D 2D 4H 5C"),
        ("4D 5D 3D AD", "KC", "7H 5D JS 4D 2D"),
        ("5S 8D AH 3S", "9C", "JS AH 4H 3S 2C"),
    ],
)
def test_parts_add_up_deep_in_a_pile(keep, starter, played):
    """These piles have numbers so high that arithmetic in the graph's own 16 bits overflows."""
    advice = cb.advise(keep, dealer=True, starter=starter, played=played)
    best, other = advice.table.expected
    assert advice.parts().sum() == pytest.approx(best - other, abs=1e-6)


def test_a_reason_is_at_most_three_sentences(decisions):
    for advice, other in decisions:
        reason = advice.versus(other)
        assert len(re.findall(r"\.(?: |$)", reason)) <= 3 and reason.isascii() and "{" not in reason


def test_what_they_are_believed_to_hold():
    # They said go at 25, so their other cards are all above 6. I have three of the kings.
    advice = cb.advise("K K 5 A K 2", dealer=False, thrown="K 2", played="K Q 5 go A 9")
    assert advice.holds["A":"6"].tolist() == [0] * 6
    assert 1 < advice.holds.sum() <= 2 and advice.holds["K"] < advice.holds["J"]
    last = cb.advise("K 8 5 7", dealer=False, scores=(60, 60), played="K Q 5 go 9 8 J")
    assert last.holds.sum() == approx(1) and last.holds["5"] == 0
    before = cb.advise("5 5 5 5 J K", dealer=True).holds
    assert before["5"] == 0 and 2 < before.sum() < 4


def test_a_review_gives_the_same_reasons():
    review = cb.review("dealer: them\nhand: 4 6 6 K 9 Q\nthrow: 9 Q\ncut: 2\nplay: 6 Q K")
    view = cb.View("4 6 6 K (9 Q)", dealer=False, starter="2", played="6 Q")
    assert review.decisions.reason.iloc[-1] == advice_for(view, cb.rules.Stakes()).versus("K")
    assert review.decisions.idea.iloc[-1] == advice_for(view, cb.rules.Stakes()).idea("K").name


def test_a_reply_that_is_no_bigger_may_still_take_them_home():
    known = {"thrown": "2H QD", "starter": "3H", "played": "AD"}
    advice = cb.advise("6S 2H QD 7H JD 5C", dealer=True, scores=(105, 114), **known)
    assert "they peg enough to count out" in advice.versus("6S")


@pytest.mark.parametrize("scores", [None, (80, 85), (112, 114)])
@pytest.mark.parametrize("rank", "A5J")
def test_a_keep_of_four_alike_has_a_reason(rank, scores):
    four = " ".join(rank + suit for suit in "CDHS")
    advice = cb.advise(f"{four} 8C 9D", dealer=True, scores=scores)
    assert advice.reason and all(advice.versus(throw) for throw in advice.table.throw[1:])
