"""Make the model from nothing but the rules, by self-play at every score."""

from typing import Any, NamedTuple

import numpy as np
from tqdm.auto import tqdm

from cribbage.data import Arrays
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.payoffs import PAYOFFS, fill_payoffs
from cribbage.engine.model import blank, model_from
from cribbage.engine.stakes import prices_of
from cribbage.kernels import LANES
from cribbage.rebuild import practice, self_play
from cribbage.rebuild.board import MOST_GAINED, solve_board
from cribbage.rebuild.learning import LEARNER
from cribbage.rules import GOAL, Floats, Ints, Stakes


class Stage(NamedTuple):
    """So many `rounds`, each of `_NEW_TABLES`, `_DEALS`, and `_SITTINGS` of so many `plays`."""

    rounds: int
    plays: int
    settled: bool


STAGES = Stage(260, 16, settled=False), Stage(90, 48, settled=True)
"""First everything is learnt together. Then the policy is fixed, and the rest is fitted to it."""
_NEW_TABLES, _DEALS, _SITTINGS = 384, 20_000, 8000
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
        learner["pace"] = min((1 - done / stage.rounds) / _SETTLING, 1)
        sittings = _scores(rng, _SITTINGS), _stakes(rng, _SITTINGS)
        practice.practise(model, payoffs, learner, blank(practice.WORK), *sittings, stage.plays)

        numbers = range(done * _NEW_TABLES, (done + 1) * _NEW_TABLES)
        settings = zip(numbers, _scores(rng, _NEW_TABLES), _stakes(rng, _NEW_TABLES), strict=True)
        for number, scores, stakes_number in settings:
            seated = tables[number % _TABLES]
            seated["scores"], seated["stakes"] = scores, stakes_number
            packs = rng.random((2, self_play.HANDS_A_SEAT, 52)).argsort(kind="stable")
            seated["sixes"] = packs[..., :6]
            self_play.seat_table(model, payoffs[stakes_number], learner, work, seated)
        self_play.play_deals(model, payoffs, learner, work, tables[: numbers.stop], _DEALS)
        board = next_board(model, board)
    return _shipped(model) | {"wins": board}


def rebuild() -> Arrays:
    """The network's `rows` and `heads`, its `shows`, and the board's `wins`: see `fill_payoffs`."""
    rng = np.random.default_rng(0)
    table = beginner(rng)
    for stage in STAGES:
        table = train(table, stage, rng)
    return table
