"""Deals as players might post them, model-written without sight of the code or the manual."""

from fuzzing import GAMES, corpus
from meanings import NOTED, REFUSED, RIGHT, SILENT, judged

CASES = corpus(GAMES / "model-written.jsonl")


def test_each_is_read_as_it_was_meant():
    verdicts = {case["text"]: judged(case["text"], case["meant"]) for case in CASES}
    assert {text: why for text, (verdict, why) in verdicts.items() if verdict != RIGHT} == {}


def test_the_judge_sees_each_difference():
    text, meant = CASES[0]["text"], CASES[0]["meant"]
    changes = {
        "dealer": "me",
        "scores": [41, 34],
        "dealt": "3H 6S 7S KS 3C QC",
        "thrown": "3S QC",
        "starter": "2D",
        "play": "3S QS 7S 6H 4H KS 2S",
    }
    assert {judged(text, meant | {key: changes[key]})[0] for key in changes} == {SILENT}
    assert judged(f"{text}Cheers", meant | changes)[0] == NOTED
    assert judged("", meant)[0] == REFUSED
