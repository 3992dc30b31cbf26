"""Make the whole policy of the play, small and complete, with its certificate."""

import lzma

import numpy as np

from cribbage.compiler import kernel
from cribbage.counting import KEEPS, shipped_policy
from cribbage.data import Array, Arrays
from cribbage.rules import Floats, pattern_rows, patterns
from cribbage.solver import (
    FILL,
    FOLLOW,
    ITERATIONS,
    LIKELIEST,
    SIZE,
    PeggingGame,
    bounds_of,
    options,
    train,
)


def skilled_priors() -> Floats:
    """How often pone, and the dealer, keep each four ranks."""
    kept = pattern_rows(patterns(6)[:, KEEPS]).ravel()
    counts = [np.bincount(kept, shipped_policy(dealer=seat).ravel()) for seat in (False, True)]
    return np.array([count / count.sum() for count in counts])


@kernel
def _round(nodes: Array, policy: Array, levels: int, stream: Array, places: Array) -> int:
    at = 0
    for node in nodes:
        for hand in range(SIZE[node.held[node.actor]]):
            found, most = options(node, hand, places), 0.0
            for i in range(found):
                most = max(most, policy[places[i]])
            for i in range(found):
                share = policy[places[i]] / most if most else 0.0
                policy[places[i]] = round(levels * share) if share >= 0.1 else 0
                if i:
                    stream[at], at = policy[places[i]] - policy[places[0]], at + 1
    return at


def round_off(nodes: Array, policy: Array, levels: int = LIKELIEST) -> Array:
    """Make a policy's weights whole, dropping the unlikely, and return what `unpack` reads."""
    stream = np.zeros(len(policy), np.int8)
    return stream[: _round(nodes, policy, levels, stream, np.zeros(4, np.int64))]


def complete(game: PeggingGame, average: Array) -> tuple[Array, Array]:
    """Round a policy, give it a best response wherever its own play would never lead, and pack it.

    There the opponent is taken to slip now and then, so that every position has an answer.
    """
    nodes, policy = game.tree.nodes, np.zeros_like(average)
    round_off(nodes, average)
    for me in (0, 1):
        game.walk(me, FOLLOW, average, average=policy, average_weight=1)
    round_off(nodes, policy)
    for me in (0, 1, 0, 1):
        game.walk(me, FILL, policy)
    return policy, np.frombuffer(lzma.compress(round_off(nodes, policy).tobytes()), np.uint8)


def rebuild() -> Arrays:
    """The `policy` as `solver.policy.unpack` reads it, and its certificate.

    `history` is the bracket during the solve. `bounds` is the rounded policy's bracket, its value,
    and that of uniform play.
    """
    game = PeggingGame(skilled_priors())
    average, history = train(game, ITERATIONS, progress=True)
    policy, packed = complete(game, average)
    bounds = bounds_of(game, np.array(game.bracket(policy)), policy)
    return {"policy": packed, "history": history, "bounds": bounds}
