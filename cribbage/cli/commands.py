"""The `cribbage` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from io import TextIOWrapper
from pathlib import Path
from textwrap import fill
from typing import NoReturn

from cribbage import __version__
from cribbage.cli import handouts
from cribbage.coach import advise, report_card, review
from cribbage.counting import discards
from cribbage.deck import CardError, Ranking, parse, table
from cribbage.engine import win_probability
from cribbage.rebuild import TABLES, make, stale
from cribbage.referee import MAX_BACKUP, MAX_SIZE, contents, is_backup
from cribbage.rules import (
    FIVES,
    FORMS,
    GOAL,
    SHORT_GOAL,
    SIX_CARD,
    form_of,
    n_held,
    read_score,
    score,
)


def _score(args: argparse.Namespace) -> None:
    typed = parse(text := " ".join(args.cards))
    n = n_held(args.game, args.crib)
    if len(typed) not in (n, n + 1):
        raise CardError(f"Got {len(typed)} cards. Type {n}, and then the starter if it is cut.")
    counted = score(text, crib=args.crib, game=args.game)
    shown, notes = counted._assumed()
    starter = f" with {shown(counted.cards[n:])}" * (len(typed) > n)
    print(
        f"{shown(counted.cards[:n])}{starter} scores {counted.total}: {counted}", *notes, sep="\n"
    )


def _deal(args: argparse.Namespace) -> str:
    deal = " ".join(args.cards)
    if form_of(args.game) is SIX_CARD and len(parse(deal)) == 5:
        raise CardError(f"A deal needs 6 cards, but got 5. For five, add --game {FIVES}.")
    return deal


def _discard(args: argparse.Namespace) -> None:
    reports, form = [], form_of(args.game)
    for dealer in (True, False) if args.dealer == args.pone else (args.dealer,):
        rows = discards(_deal(args), dealer=dealer, opponent=args.opponent, game=args.game)
        assert isinstance(rows, Ranking)
        heading = f"As {'dealer' if dealer else 'pone'}, against a {args.opponent} opponent:"
        if form is not SIX_CARD:
            whose = "your" if dealer else "their"
            heading = f"{form.name.capitalize()}, to {whose} crib, against {args.opponent} throws:"
        reports.append(f"{heading}\n{table(rows._shown().loc[:, :'expected'])!r}")
    print("\n\n".join(reports), *rows._notes, sep="\n")


def _seat_and_scores(args: argparse.Namespace) -> tuple[bool, tuple[int, int] | None]:
    """Whether I deal, by a switch or by the * in a score such as 95*-110; and the scores."""
    seats, scores = {True} if args.dealer else set(), None
    seats |= {False} if args.pone else set()
    if args.score is not None:
        scores, starred = read_score(args.score, args.dealer if seats else None, args.goal)
        seats |= {starred} if starred is not None else set()
    if len(seats) != 1:
        raise ValueError("Give one seat: --dealer, --pone, or a * after the dealer's score.")
    return seats.pop(), scores


def _advise(args: argparse.Namespace) -> None:
    dealer, scores = _seat_and_scores(args)
    known = {name: getattr(args, name) for name in ("thrown", "starter", "played")}
    if not args.cards:
        about_cards = any(known.values()) or args.versus or args.rollout
        if not scores or about_cards or form_of(args.game) is not SIX_CARD:
            raise ValueError("Type your cards, or just --score for the chance in a six-card game.")
        chance = win_probability(*scores, dealer=dealer, goal=args.goal)
        seat = "dealer" if dealer else "pone"
        return print(f"At {scores[0]}-{scores[1]} as {seat}, you win {chance:.1%} of games.")
    if (form := form_of(args.game)) is not SIX_CARD:
        if unused := [name for name in (*known, "versus", "rollout") if getattr(args, name)]:
            raise ValueError(f"With --game {form.name}, it only ranks throws. Drop --{unused[0]}.")
        args.dealer, args.pone, args.opponent = dealer, not dealer, "skilled"
        return _discard(args)
    stakes = {"scores": scores, "skunk": args.skunk, "skunked": args.skunked, "goal": args.goal}
    advice = advise(_deal(args), dealer=dealer, **known, **stakes)
    if not args.rollout and (args.games, args.seed) != (None, None):
        raise ValueError("--games and --seed are for a rollout. Add --rollout.")
    reason, *rest = repr(advice).splitlines()
    print(fill(reason if args.versus is None else advice.versus(args.versus), 80), *rest, sep="\n")
    if args.rollout:
        choices = None if args.versus is None else [advice.best, args.versus]
        size = {} if args.games is None else {"games": args.games}
        rows = advice.rollout(choices, seed=args.seed, **size)
        print(f"\nPlayed out:\n{table(rows, decimals=3)!r}", *rows._notes, sep="\n")


def _is_one_game(source: bytes | Path) -> bool:
    if isinstance(source, Path) and source.expanduser().is_dir():
        return False
    return not is_backup(contents(source, MAX_SIZE))


def _review(args: argparse.Namespace) -> None:
    sources = [
        sys.stdin.buffer.read(MAX_BACKUP + 1) if path == Path("-") else path for path in args.files
    ]
    player = {"0": 0, "1": 1}.get(args.player, args.player)
    asked = {"player": player, "skunk": args.skunk, "skunked": args.skunked}
    if len(sources) == 1 and _is_one_game(sources[0]):
        print(review(sources[0], **asked))
        return
    card = report_card(sources, **asked)
    print(replace(card, left_out=()))
    if card.left_out:
        raise ValueError(" ".join(f"Left out {line}" for line in card.left_out))


def _notebooks(args: argparse.Namespace) -> None:
    count = handouts.write(args.folder.expanduser(), student=args.student, seed=args.seed)
    print(f"Wrote {count} files to {args.folder}. In that folder, run `jupyter lab`.")


def _rebuild(args: argparse.Namespace) -> None:
    if unknown := set(args.tables) - set(TABLES):
        raise ValueError(f"There is no table {min(unknown)!r}. Choose from {', '.join(TABLES)}.")
    for name in TABLES:
        if name in args.tables or not args.tables:
            print(f"Wrote {make(name)}")
    if names := " ".join(stale()):
        print(f"Some tables were made from older ones. Run: cribbage rebuild {names}")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}. See `{self.prog} --help`.")

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse's own would hide a closed pipe from `main`


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="cribbage", description="Cribbage by the Numbers.")
    parser.add_argument("--version", action="version", version=f"cribbage {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    count = commands.add_parser("score", help="count a hand aloud")
    count.add_argument(
        "cards", nargs="+", metavar="CARDS", help="four cards, then any starter: 5H 5D 5S JC 5C"
    )
    count.add_argument("--crib", action="store_true", help="count them as a crib")
    count.set_defaults(run=_score)

    throw = commands.add_parser("discard", help="rank the discards by hand and crib alone")
    throw.add_argument("cards", nargs="+", metavar="CARDS", help="six cards: A49QKK")
    throw.add_argument("--dealer", action="store_true", help="only for the dealer")
    throw.add_argument("--pone", action="store_true", help="only for pone")
    throw.add_argument(
        "--opponent",
        choices=("random", "skilled"),
        default="random",
        type=str.lower,
        help="how they throw (default: random)",
    )
    throw.set_defaults(run=_discard)

    ask = commands.add_parser("advise", help="say what to throw or play, and why")
    ask.add_argument(
        "cards", nargs="*", metavar="CARDS", help="six, the four kept, or none for your chance"
    )
    ask.add_argument("--dealer", action="store_true", help="the crib is yours")
    ask.add_argument("--pone", action="store_true", help="the crib is theirs")
    ask.add_argument("--score", "--scores", help="yours first, and any * by the dealer's: 95*-110")
    ask.add_argument("--thrown", default=(), metavar="CARDS", help="your throw: 2-K")
    ask.add_argument("--starter", metavar="CARD", help="once it is cut")
    ask.add_argument("--played", default=(), metavar="CARDS", help="both players', in order: 6-Q")
    ask.add_argument("--versus", metavar="CARDS", help="a choice to compare with the best")
    ask.add_argument(
        "--goal", type=int, choices=(GOAL, SHORT_GOAL), default=GOAL, help="the winning score"
    )
    ask.add_argument("--rollout", action="store_true", help="play the best few choices out")
    ask.add_argument("--games", type=int, metavar="N", help="for each choice (default: 2000)")
    ask.add_argument("--seed", type=int, metavar="N", help="to repeat a rollout")
    ask.set_defaults(run=_advise)
    for command in count, throw, ask:
        games = ", ".join(form.name for form in FORMS)
        command.add_argument("--game", default="six-card", help=f"{games} (default: the first)")

    grade = commands.add_parser("review", help="grade a game, or make a report card of several")
    files = "typed or saved games, a folder of them, a backup, or - for standard input"
    grade.add_argument("files", nargs="+", type=Path, metavar="FILE", help=files)
    grade.add_argument("--player", help="whose side to take: a name, 0 or 1")
    grade.set_defaults(run=_review)
    worth = "what a skunk is worth: 2 in a tournament or at home"
    cost = "what being skunked costs: 1 in a tournament (default: the same as --skunk)"
    for command, default in (ask, 1), (grade, None):
        command.add_argument("--skunk", type=float, default=default, metavar="WINS", help=worth)
        command.add_argument("--skunked", type=float, metavar="LOSSES", help=cost)

    copy = commands.add_parser("notebooks", help="write the book's sources to a new folder")
    copy.add_argument("folder", type=Path, metavar="DIR", help="no file in it is overwritten")
    copy.add_argument("--student", action="store_true", help="leave out the solutions")
    copy.add_argument("--seed", type=int, metavar="N", help="deal the exercises other cards")
    copy.set_defaults(run=_notebooks)

    rebuild = commands.add_parser("rebuild", help="solve the shipped tables again")
    rebuild.add_argument(
        "tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)} (default: all)"
    )
    rebuild.set_defaults(run=_rebuild)
    # Only a parser with no commands of its own can take an option from among the cards.
    if words and words[0] in commands.choices:
        return commands.choices[words[0]].parse_intermixed_args(words[1:])
    return parser.parse_args(words)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Bad input gets one line and exit status 2."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        args.run(args)
    except BrokenPipeError:
        # The reader has gone. Python would try to write the rest on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ValueError, OSError) as error:
        print("cribbage:", *str(error).split(), file=sys.stderr)
        return 2
    return 0
