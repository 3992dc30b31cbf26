"""Make the model from nothing but the rules, by self-play at every score."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from tqdm.auto import tqdm

from cribbage.compiler import LANES
from cribbage.data import Arrays
from cribbage.engine.kernels import network as net
from cribbage.engine.kernels.payoffs import PAYOFFS, fill_payoffs
from cribbage.engine.model import blank, model_from
from cribbage.engine.stakes import prices_of
from cribbage.rebuild import practice, throwing
from cribbage.rebuild.board import MOST_GAINED, solve_board
from cribbage.rebuild.learning import LEARNER, start_luck
from cribbage.rules import GOAL, Floats, Ints, Stakes


class Stage(NamedTuple):
    """So many `rounds`. In each, a pupil practises at so many `scores`, and throws at `throws`."""

    rounds: int
    scores: int
    throws: int


STAGES = Stage(155, 16_000, 3000), Stage(45, 0, 20_000)
"""First everything is learnt together. Then the play is fixed, and the throws are fitted to it."""
_DEALS = 16
"""Practice is so many deals at each score."""
_PUPILS = 2
"""So many copies of the model learn side by side, and are averaged after each round."""
_FADING = 0.95
"""Each round, the tally of shows so far counts for this much, so that early play is forgotten."""
_STAKES = {Stakes(): 0.85, Stakes(2, 2): 0.1, Stakes(2, 1): 0.05}
"""The share of the deals that are for the win alone, and for skunks with and without a cost."""
_NEEDS = np.arange(1, GOAL + 1)
_OFTEN = 1 / (_NEEDS + 6)
"""The nearer home a score, the more it is played, since there each hole differs from the next."""
_CLOSE = 0.6
"""The share of the deals whose two scores are drawn near each other."""
_SETTLING = 0.7
"""The pace falls to 0 over the last so much of the rounds."""


def _first_weights(rng: np.random.Generator) -> Arrays:
    """The common rows start at random, so that the units learn to differ. Counts start low."""
    rows, heads = np.zeros((net.ROWS, net.UNITS)), np.zeros((net.BLOCKS, net.UNITS + 1, LANES))
    for use in range(0, net.PEGS, 2 * net.GATE):
        for start in use, use + net.SCORE_ROWS:
            slopes = rows[start : start + 1 + 2 * net.STEPS]
            slopes[:] = rng.normal(0, 0.1, slopes.shape)
            rows[start] += 0.2
            # A card's worth is the sum of its gated units, so half of them must count against it.
            rows[start + net.GATE] = np.resize(
                (0.5, -0.5 if use == net.FOR_CARD else 0.5), net.UNITS
            )
    common = (net.PEGS, net.REST), (net.PEGGING_RANK, net.THROW_KEEP), (net.THROW_RANK, net.ROWS)
    for start, stop in common:
        rows[start:stop] = rng.normal(0, 0.1, (stop - start, net.UNITS))
    outputs = heads[net.THROW_HEAD :, : net.UNITS]
    outputs[:] = rng.normal(0, 0.03, outputs.shape)
    shows = np.tile(np.arange(LANES) < LANES // 2, (3, 1)) / (LANES // 2)
    return {"rows": rows, "heads": heads, "shows": shows}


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


class _Pupil:
    """A copy of the model, with its own luck and all that it needs to learn."""

    def __init__(self, table: Arrays, rng: np.random.Generator) -> None:
        self.model, self.rng, self.learner = model_from(table), rng, blank(LEARNER)
        self.practice, self.throwing = blank(practice.WORK), blank(throwing.WORK)

    def learn(self, stage: Stage, pace: float, payoffs: Any) -> None:
        """One round."""
        rng, tables = self.rng, (self.model, payoffs, self.learner)
        start_luck(int(rng.integers(2**31)))
        self.learner["pace"] = pace
        games = _scores(rng, stage.scores), _stakes(rng, stage.scores)
        practice.practise(*tables, self.practice, *games, _DEALS)
        games = _scores(rng, stage.throws), _stakes(rng, stage.throws)
        packs = rng.permuted(np.tile(np.arange(52), (stage.throws, 1)), axis=1)
        throwing.learn_throws(*tables, self.throwing, *games, packs)
        throwing.fill_keep_head(self.model, self.throwing)


def _pool(pupils: list[_Pupil]) -> None:
    """Give each pupil the mean of what all have learnt."""
    shared = [
        (each.model["rows"], each.model["heads"], each.throwing["traits"], each.practice["shows"])
        for each in pupils
    ]
    for copies in zip(*shared, strict=True):
        mean = sum(copies) / len(copies)
        for copy in copies:
            copy[:] = mean
    for each in pupils:
        shows = each.practice["shows"]
        each.model["shows"] = shows / shows.sum(axis=1, keepdims=True)
        shows *= _FADING


def train(stages: tuple[Stage, ...]) -> Arrays:
    """A table, after these stages. The first board has a lead of ten as about 3 to 1 on."""
    rng = np.random.default_rng(0)
    table, payoffs = _shipped(_first_weights(rng)), np.zeros(len(_STAKES), PAYOFFS)
    pupils = [_Pupil(table, own) for own in map(np.random.default_rng, range(1, _PUPILS + 1))]
    board = 1 / (1 + np.exp(-np.subtract.outer(range(GOAL), range(GOAL)) / 10))
    model, rounds = pupils[0].model, [(s, done) for s in stages for done in range(s.rounds)]
    with ThreadPoolExecutor(_PUPILS) as threads:
        for stage, done in tqdm(rounds, "model", unit="round"):
            for each, stakes in zip(payoffs, _STAKES, strict=True):
                fill_payoffs(each, board, model["shows"], prices_of(stakes))
            pace = min((1 - done / stage.rounds) / _SETTLING, 1)
            for lesson in [threads.submit(each.learn, stage, pace, payoffs) for each in pupils]:
                lesson.result()
            _pool(pupils)
            board = next_board(model, board)
    table = _shipped(model)
    return table | {"wins": next_board(model_from(table), board)}


def rebuild() -> Arrays:
    """The network's `rows` and `heads`, its `shows`, and the board's `wins`: see `fill_payoffs`."""
    return train(STAGES)
