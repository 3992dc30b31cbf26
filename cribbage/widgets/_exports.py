"""The tables that the browser's engine computes from, each fetched when it is first needed."""

import json
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib.resources import files

import numpy as np

from cribbage import deck, players, rules, solver
from cribbage.coach import IDEAS, WORDING, grading
from cribbage.counting import crib_table, shipped_policy
from cribbage.data import Array, load
from cribbage.rules import FORMS, SIX_CARD, Floats, Form, patterns, points_by_key

Table = Mapping[str, object]

_SEATS = {"pone": False, "dealer": True}
_FEARED, _RARE = 3, 0.01


def source(name: str) -> str:
    """A script or style sheet in this folder."""
    return files(__package__).joinpath(name).read_text("utf-8")


def _packed(array: Array) -> dict[str, str]:
    """An array as text. It deflates best with each number's first byte first, then its second."""
    array = array.astype(np.float32) if array.dtype == np.float16 else array
    planes = array.astype(array.dtype.newbyteorder("<")).reshape(-1, 1).view(np.uint8).T
    return {"dtype": array.dtype.name, "data": b64encode(zlib.compress(planes.tobytes())).decode()}


def to_json(data: object) -> str:
    """JSON with no wasted space, and with any arrays packed."""
    return json.dumps(data, separators=(",", ":"), default=_packed)


def _notation() -> Table:
    """How cards, plays and scores are typed, and how they are said."""
    return {
        "ranks": deck.notation.RANKS,
        "suits": deck.notation.SUITS,
        "rankNames": deck.notation.RANK_NAMES,
        "suitNames": deck.notation.SUIT_NAMES,
        "rankSpellings": deck.notation.RANK_SPELLINGS,
        "suitSpellings": deck.notation.SUIT_SPELLINGS,
        "glyphs": deck.notation.GLYPHS,
        "invisible": deck.notation.INVISIBLE,
        "gap": deck.notation.GAP,
        "card": deck.notation.CARD,
        "copies": deck.notation.COPIES,
        "several": deck.notation.SEVERAL,
        "sentence": deck.notation.SENTENCE,
        "article": deck.notation.ARTICLE,
        "notCards": deck.notation.NOT_CARDS,
        "hints": deck.notation.HINTS,
        "maxText": deck.notation.MAX_TEXT,
        "dashes": deck.notation.DASHES,
        "rules": deck.RULES,
        "parts": deck.grammar.PARTS,
        "keys": deck.KEYS,
        "numberSpellings": deck.NUMBER_SPELLINGS,
        "numbers": deck.NUMBERS,
        "notes": deck.NOTES,
        "forms": [vars(form) for form in FORMS],
        "filler": rules.FILLER,
        "wording": WORDING,
        "ideas": [idea._asdict() for idea in IDEAS],
        "hoyleLeads": players._LEADS,
    }


def _points() -> Table:
    """Each rank pattern's key, and its points for fifteens, pairs and runs."""
    keys, points = zip(*points_by_key().items(), strict=True)
    return {"keys": np.array(keys, np.int32), "points": np.array(points, np.uint8)}


def _policy(form: Form) -> Table:
    """For each seat, how often it makes each throw from each deal's ranks."""
    return {s: shipped_policy(dealer=d, form=form).astype(np.uint16) for s, d in _SEATS.items()}


def _cribs(form: Form) -> Table:
    """The crib table for each opponent and each seat."""
    return {
        opponent: {
            s: crib_table(dealer=d, opponent=opponent, game=form.name).to_numpy().round(9).tolist()
            for s, d in _SEATS.items()
        }
        for opponent in ("random", "skilled")
    }


def _hundredths(number: float) -> int:
    """The digits that Python would print at two decimals."""
    return round(100 * round(float(number), 2))


def _feared(chance: Floats, after: Floats) -> list[list[int]]:
    worst = [reply for reply in after.argsort(kind="stable").tolist() if chance[reply] >= _RARE]
    return [[r, _hundredths(chance[r]), _hundredths(after[r])] for r in worst[:_FEARED]]


def _leads() -> Table:
    """By a keep's ranks in base 13: each [rank, chance, value, replies], best first.

    A reply is [rank, chance, value]. Chances and values are in hundredths, to keep the table small.
    """
    exported = {}
    tables = (load("keeps")[name].astype(float) for name in ("leads", "replies", "after"))
    for keep, mix, chance, after in zip(patterns(4).tolist(), *tables, strict=True):
        ranks = sorted(set(keep))
        totals = chance[: len(ranks)].sum(axis=1)
        values = solver.lead_values(solver.number(keep))[: len(ranks)]
        exported["".join(f"{rank:x}" for rank in keep)] = [
            [
                ranks[at],
                _hundredths(mix[at] / mix.sum()),
                _hundredths(values[at]),
                _feared(chance[at] / totals[at], after[at]),
            ]
            for at in np.argsort(-values, kind="stable")
        ]
    return exported


def _arrays(table: str, *names: str) -> Table:
    return {name: load(table)[name] for name in names}


def _network() -> Table:
    """The weights, counted from `zero`. Nearly all then fit in one byte, and deflate smaller."""
    zero = 128
    return {"zero": zero, **{name: load("model")[name] + zero for name in ("rows", "heads")}}


def _piles() -> Table:
    """Piles are numbered as they are first met, so the browser can count those for itself."""
    piles = load("graph")["next"].ravel()
    first = np.diff(np.maximum.accumulate(piles), prepend=0) > 0
    return {**_arrays("graph", "room", "points"), "next": (piles + 1) * ~first}


def _kernels() -> Table:
    """The engine's kernels, as a WebAssembly module."""
    module = files(__package__).joinpath("kernels.wasm").read_bytes()
    return {"module": np.frombuffer(module, np.uint8)}


TABLES: dict[str, Callable[[], Table]] = {
    "worker": lambda: {"script": source("bundle/worker.js")},
    "kernels": _kernels,
    "notation": _notation,
    "points": _points,
    **{"policy" + f"-{f.name}" * (f != SIX_CARD): partial(_policy, f) for f in FORMS},
    **{"cribs" + f"-{f.name}" * (f != SIX_CARD): partial(_cribs, f) for f in FORMS},
    "leads": _leads,
    "grades": grading,
    "keeps": partial(_arrays, "keeps", "values"),
    "board": partial(_arrays, "model", "wins", "shows"),
    "network": _network,
    "piles": _piles,
}


@cache
def exported(name: str) -> str:
    """A table, as the JSON that `web/views/parts/unpack.ts` reads."""
    return to_json(TABLES[name]())
