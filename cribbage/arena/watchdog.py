"""A batch of duplicate games, with a watch kept on the players."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from threading import Thread
from time import monotonic
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cribbage.referee import check_player, fault_of, name_of

PlayGame = Callable[..., Any]
"""Plays one game, as `play_game` does: (a, b, seed=) to a result with `winner` and `scores`."""

_SLOW = "took over"
_UNREPEATABLE = (
    " (The seed alone does not repeat this: a player remembers earlier games, "
    "or takes chance from outside view.rng.)"
)


@dataclass
class Watch:
    """Player `side` was the last called on, in the game with this `seed` that `first` dealt first.

    `since` is when, or None if no player can be to blame; `fault` is what went wrong, if anything.
    """

    seed: int
    side: int = 0
    first: int = 0
    since: float | None = None
    fault: str = ""


Games = NDArray[Any]
"""By [pair, which player dealt first]: the seed, whether player 0 won, the scores and any skunk."""
Outcome = Games | Watch
"""Some games or, if a player failed in one, the watch as it then stood."""


class _Watched:
    """Stands in for a player, and notes who was last asked for anything, and when."""

    def __init__(self, player: object, side: int, watch: Watch) -> None:
        self._side, self._watch = side, watch
        self._player = self._call(_copy, player)
        if isinstance(player, type):  # which the referee cannot see through this stand-in
            self._call(check_player, player)
        self.name = name_of(self._player)

    def _call(
        self, function: Callable[..., object], /, *arguments: object, **options: object
    ) -> object:
        if self._watch.fault:
            raise SystemExit
        self._watch.side, self._watch.since = self._side, monotonic()
        return function(*arguments, **options)

    def __getattr__(self, name: str) -> object:
        found = self._call(getattr, self._player, name)
        return partial(self._call, found) if callable(found) else found


def _copy(player: object) -> object:
    """Every batch starts from fresh copies, so results cannot depend on which process ran it."""
    try:
        return deepcopy(player)
    except Exception as error:
        raise TypeError(
            f"{type(player).__name__} cannot be copied ({error}). "
            "Keep files, locks, modules and generators out of a player's attributes."
        ) from error


def _play(rules: PlayGame, players: Sequence[object], seeds: range, watch: Watch) -> Games:
    rows = []
    for watch.seed in seeds:
        for watch.first in (0, 1):
            a, b = watch.first, 1 - watch.first
            game = rules(players[a], players[b], seed=watch.seed)
            scores, skunk = tuple(game.scores), getattr(game, "skunk", 0) or 0
            rows.append((watch.seed, game.winner == a, scores[a], scores[b], skunk))
    return np.array(rows).reshape(len(seeds), 2, -1)


def play_batch(
    rules: PlayGame, players: Sequence[object], seeds: range, timeout: float | None
) -> Outcome:
    """Play each seed twice. With a `timeout`, a player's failure is returned and not raised."""
    from joblib.externals.loky import process_executor  # noqa: PLC0415 (slow to load)

    # loky restarts a worker that grows by 300 MB, as one does when it loads the solver. It has
    # no public setting for this.
    process_executor._MAX_MEMORY_LEAK_SIZE = 1_500_000_000
    if timeout is None:
        fresh, watch = [_copy(player) for player in players], Watch(seeds.start)
        try:
            return _play(rules, fresh, seeds, watch)
        except Exception as error:
            order = "b, a" if watch.first else "a, b"
            error.add_note(f"This was in the game between ({order}) with seed={watch.seed}.")
            raise
    outcome = _guarded(rules, players, seeds, timeout)
    if isinstance(outcome, Watch) and not outcome.fault.startswith(_SLOW):
        alone = _guarded(rules, players, range(outcome.seed, outcome.seed + 1), timeout)
        outcome.fault += "" if isinstance(alone, Watch) else _UNREPEATABLE
    return outcome


def _loading(thread: Thread) -> bool:
    """Whether a thread is in work that a process does only once, and that is no player's doing.

    That is compiling, importing one of our modules, or running one of our `@cache` functions.
    """
    frame = sys._current_frames().get(thread.ident or 0)
    while frame:
        names, function = frame.f_globals, frame.f_code.co_name
        package = str(names.get("__name__")).partition(".")[0]
        if package == "cribbage":
            info = getattr(names.get(function), "cache_info", None)
            if function == "<module>" or (info and info().maxsize is None):
                return True
        elif (package, function) == ("numba", "compile"):
            return True
        frame = frame.f_back
    return False


def _guarded(rules: PlayGame, players: Sequence[object], seeds: range, timeout: float) -> Outcome:
    watch, outcome = Watch(seeds.start), list[Outcome | BaseException]()

    def run() -> None:
        try:
            watched = [_Watched(player, side, watch) for side, player in enumerate(players)]
            watch.since = None
            outcome.append(_play(rules, watched, seeds, watch))
        except BaseException as error:
            # Putting an error into words runs the player's code, so that is on the clock too.
            outcome.append(replace(watch, fault=fault_of(error)) if watch.since else error)

    # A thread can be left behind on any system and in any worker, which a signal cannot do.
    thread, loaded = Thread(target=run, daemon=True), 0.0
    thread.start()
    try:
        while thread.is_alive():
            thread.join(min(timeout, 1) / 4)
            now = monotonic()
            loaded = now if _loading(thread) else loaded
            if not outcome and (since := watch.since) and now - max(since, loaded) > timeout:
                return replace(watch, fault=f"{_SLOW} {timeout:g} s for one move")
    finally:
        if not outcome:
            watch.fault = "abandoned"
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
            )
    if isinstance(outcome[0], BaseException):
        raise outcome[0]
    return outcome[0]
