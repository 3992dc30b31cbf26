"""Seeded jumbles and mangled games, put before every reader."""

import json
import random
from contextlib import suppress
from pathlib import Path

from written import PIECES

import cribbage as cb
from cribbage.deck import KEYS
from cribbage.referee import opened, read_typed
from cribbage.rules import read_score

GAMES = Path(__file__).parent / "games"
SPLINTERS = [*PIECES, *(f"\n{word}:" for words in KEYS.values() for word in words), *"\n\n\t#"]


def corpus(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def mangled(text, rng):
    words = text.replace("\n", " \n ").split(" ")
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(words) + 1)
        words[at : at + rng.randint(0, 2)] = rng.choices(SPLINTERS, k=rng.randint(0, 2))
    return " ".join(words)


def fuzz(seeds):
    """Each game that still opens. Any error but the package's own is let through."""
    cases = corpus(GAMES / "read-by-1.0.0.jsonl") + corpus(GAMES / "model-written.jsonl")
    texts = [case["text"] for case in cases]
    for seed in seeds:
        rng = random.Random(seed)
        jumble = rng.choice([" ", ""]).join(rng.choices(PIECES, k=rng.randint(1, 8)))
        for reader in cb.peg, cb.score, read_score:
            with suppress(cb.CardError):
                reader(jumble)
        with suppress(cb.CardError):
            cb.View("7 7 9 10", dealer=False, played=f"7 {jumble}")
        for source in mangled(rng.choice(texts), rng), jumble, rng.randbytes(12):
            with suppress(cb.GameError):
                yield read_typed(opened(source))
