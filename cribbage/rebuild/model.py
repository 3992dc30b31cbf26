"""Make the model from nothing but the rules, by self-play at every score."""

from typing import Any, NamedTuple

import numpy as np
from tqdm.auto import tqdm

from cribbage.compiler import LANES
from cribbage.counting import KEEPS
from cribbage.data import Arrays
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.payoffs import PAYOFFS, fill_payoffs
from cribbage.engine.model import blank, model_from
from cribbage.engine.stakes import prices_of
from cribbage.rebuild import practice, self_play
from cribbage.rebuild.board import MOST_GAINED, solve_board
from cribbage.rebuild.learning import LEARNER
from cribbage.rules import GOAL, Floats, Ints, Stakes, points


class Stage(NamedTuple):
    """So many `rounds`, each of which practises, seats new `tables`, and plays `deals` at them."""

    rounds: int
    tables: int
    deals: int
    pace: float
    settled: bool


STAGES = Stage(260, 384, 20_000, 1, settled=False), Stage(85, 1024, 150_000, 0.4, settled=True)
"""First everything is learnt together. Then the policy is fixed, and the rest is fitted to it."""
_SITTINGS, _PLAYS = 8000, 16
"""A round's practice is so many scores, and so many plays at each."""
_TABLES = 4096
"""So many stay in play, which has the model answer a blend of its recent selves."""
_STAKES = {Stakes(): 0.85, Stakes(2, 2): 0.1, Stakes(2, 1): 0.05}
"""The share of the deals that are for the win alone, and for skunks with and without a cost."""
_NEEDS = np.arange(1, GOAL + 1)
_OFTEN = 1 / (_NEEDS + 6)
"""The nearer home a score, the more it is played, since there each hole differs from the next."""
_CLOSE = 0.6
"""The share of the tables whose two scores are drawn near each other."""
_SETTLING = 0.7
"""The pace falls to 0 over the last so much of the rounds."""


def _first_weights(rng: np.random.Generator) -> Arrays:
    """The common rows start at random, so that the units learn to differ."""
    rows, heads = np.zeros((net.ROWS, LANES)), np.zeros((net.BLOCKS, LANES + 1, LANES))
    for use in range(0, net.MOMENT, 2 * net.GATE):
        for start in use, use + net.SCORE_ROWS:
            rows[start : start + 1 + 2 * net.STEPS] = rng.normal(0, 0.1, (1 + 2 * net.STEPS, LANES))
            rows[start] += 0.2
            # A card's logit is the sum of its gated units, so half of them must count against it.
            rows[start + net.GATE] = np.resize((0.5, -0.5), LANES) if use == net.FOR_CARD else 1
    common = (net.MOMENT, net.REST), (net.PEGGING_RANK, net.THROW_KEEP), (net.THROW_RANK, net.ROWS)
    for start, stop in common:
        rows[start:stop] = rng.normal(0, 0.1, (stop - start, LANES))
    heads[:, :LANES] = rng.normal(0, 0.03, (net.BLOCKS, LANES, LANES))
    return {"rows": rows, "heads": heads}


def _shipped(model: Any) -> Arrays:
    """A model's weights, in whole grains."""
    grains = {name: np.rint(model[name] / net.GRAIN).astype(np.int16) for name in ("rows", "heads")}
    return grains | {"shows": model["shows"].copy()}


def _scores(rng: np.random.Generator, count: int) -> Ints:
    """So many pairs of scores."""
    one, other = rng.choice(_NEEDS, (2, count), p=_OFTEN / _OFTEN.sum())
    near = np.abs(rng.normal(one, 3 + one / 4)).round().clip(1, GOAL).astype(int)
    needs = np.column_stack([one, np.where(rng.random(count) < _CLOSE, near, other)])
    scores: Ints = GOAL - rng.permuted(needs, axis=1)
    return scores


def _stakes(rng: np.random.Generator, count: int) -> Ints:
    return rng.choice(np.arange(len(_STAKES)), count, p=list(_STAKES.values()))


def _sixes(rng: np.random.Generator, tables: int) -> Ints:
    """A seat's hands, by [table, hand, card].

    Each table has one from each band of strength, so that no score seems luckier than the next.
    """
    sixes = rng.random((tables * self_play.HANDS_A_SEAT, 52)).argsort(kind="stable")[:, :6]
    keeps = np.sort(sixes // 4)[:, KEEPS]
    strength = points(5)[tuple(keeps.T)].sum(axis=-1).max(axis=0)
    bands = strength.argsort(kind="stable").reshape(self_play.HANDS_A_SEAT, tables)
    dealt: Ints = sixes[rng.permuted(bands, axis=1).T]
    return dealt


def next_board(model: Any, board: Floats) -> Floats:
    """The board that a model's play leads to, if it values the scores by this one."""
    payoffs, found = blank(PAYOFFS), np.empty_like(board)
    fill_payoffs(payoffs, board, model["shows"], prices_of(Stakes()))
    solve_board(model, payoffs, blank(net.QUESTION), np.empty((2, MOST_GAINED)), found)
    return found


def beginner(rng: np.random.Generator) -> Arrays:
    """A table that knows nothing, but that counts are low and a lead of ten is about 3 to 1 on."""
    shows = np.tile(np.arange(LANES) < LANES // 2, (3, 1)) / (LANES // 2)
    board = 1 / (1 + np.exp(-np.subtract.outer(range(GOAL), range(GOAL)) / 10))
    return _shipped(_first_weights(rng) | {"shows": shows}) | {"wins": board}


def train(table: Arrays, stage: Stage, rng: np.random.Generator) -> Arrays:
    """A table, after a stage of self-play."""
    self_play.start_luck(int(rng.integers(2**31)))
    model, learner, work = model_from(table), blank(LEARNER), blank(self_play.DEAL_WORK)
    payoffs, tables = np.zeros(len(_STAKES), PAYOFFS), np.zeros(_TABLES, self_play.TABLE)
    board, work["shows"], learner["settled"] = table["wins"], table["shows"], stage.settled

    for done in tqdm(range(stage.rounds), "model", unit="round"):
        model["shows"] = work["shows"] / work["shows"].sum(axis=1, keepdims=True)
        for each, stakes in zip(payoffs, _STAKES, strict=True):
            fill_payoffs(each, board, model["shows"], prices_of(stakes))
        learner["pace"] = stage.pace * min((1 - done / stage.rounds) / _SETTLING, 1)
        sittings = _scores(rng, _SITTINGS), _stakes(rng, _SITTINGS)
        practice.practise(model, payoffs, learner, blank(practice.WORK), *sittings, _PLAYS)

        places = np.arange(done * stage.tables, (done + 1) * stage.tables)
        new = places % _TABLES
        tables["scores"][new] = _scores(rng, len(new))
        tables["stakes"][new] = _stakes(rng, len(new))
        tables["sixes"][new] = np.stack([_sixes(rng, len(new)) for _ in range(2)], axis=1)
        for seated in (tables[place] for place in new):
            self_play.seat_table(model, payoffs[seated["stakes"]], learner, work, seated)
        self_play.play_deals(model, payoffs, learner, work, tables[: places[-1] + 1], stage.deals)
        board = next_board(model, board)
    shipped = _shipped(model)
    return shipped | {"wins": next_board(model_from(shipped), board)}


def rebuild() -> Arrays:
    """The network's `rows` and `heads`, its `shows`, and the board's `wins`: see `fill_payoffs`."""
    rng = np.random.default_rng(0)
    table = beginner(rng)
    for stage in STAGES:
        table = train(table, stage, rng)
    return table
