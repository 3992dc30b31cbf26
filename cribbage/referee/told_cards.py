"""The hand, the throw and the starter of a told deal.

How many cards stand together says most: six are the hand, two of those the throw, and four the
keep. The words around them say whose they are, and which single card was cut.
"""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from cribbage.deck import (
    JACK,
    SUIT_SPELLINGS,
    CardError,
    Faces,
    matches,
    parse,
    pattern,
    spell,
    taken,
)
from cribbage.referee.told_text import CARD

_THEN_THE_CUT = rf", {CARD} (?:<be> |on |came )?(?:<cuts>|up\b)(?![^,.\n]{{0,12}}{CARD})"
TIGHT = (
    rf"(?!{_THEN_THE_CUT})"
    r"(?:[ ,;/&+()\[\]-]|\.(?=\S)|\b(?:and|plus|my|another|one|along|with)\b){1,6}"
)
"""What may stand between two cards of a list."""
LOOSE = r"(?:(?!<threw>|<keeps>|<cuts>|<plays>|<chose> <player>|\bi )[^.!?\n\dAJQK]){1,40}?"
"""What may stand between two cards that a sentence names together."""
_JOINTS = r" ?[()\[\]][ ,()\[\]]*| [-/+] |; ", ",(?: and)? ?", " (?:and|with) "
"""Where a run of cards may be two lists, the likeliest first."""
_MOST_SPELLINGS, _MOST_BEFORE = 32, 200
"""How many ways a list is read, and how many characters above it, so that it takes no time."""
_MINE = "<holds>|<keeps>|<threw>|gave|put|was dealt"
_THEIRS = rf"(?<!let )<them>(?:'s)? (?:<be> )?(?:{_MINE})(?! me\b| my\b|.*<me> (?:{_MINE}|<gives>))"
_FACT = (
    rf", (?!{CARD})|\)|\b(?:but|so)\b|(?<!if )<me> <chose>|<cuts> <be>"
    r"|and (?:<player>|got|(?:\w+ )?<cuts>)"
)
"""What brings a sentence back from what might have been."""
_UNREAL = rf"(?:<maybe>|<advice>)(?!.*(?:{_FACT}))| or $"
_TO_THE_CRIB = r"^\W*(?:\w+ )?(?:(?:in|into|to|for) (?:[\w']+ ){0,2}<crib>|<threw>\W*$|away|across)"
_PLAYED = "<plays>|pegg"
_NO_STARTER = f"{_PLAYED}|<gives>|<keeps>|<holds>|<threw>|<shows>"
_WAS_CUT = r"^ (?:[\w']+ ){0,3}?(?:<cuts>|up\b)"
_DESCRIBED = (
    r"(?:(<keeps>)|<threw>|<gives>):? (?:[a-z24]+ ){0,2}?"
    r"(flush|pair|red|black|face|paint|picture|court|low|small|high|big|<suit>|[24][CDH]|\w\w?S)"
)


class Group(NamedTuple):
    """Cards that stand together, each way that they can be read, and the words on either side."""

    start: int
    end: int
    readings: list[Faces]
    before: str
    after: str
    is_real: bool

    def of(self, size: int) -> Faces:
        """The reading with this many cards, if there is one."""
        return next((faces for faces in self.readings if len(faces) == size), ())

    def follows(self, rule: str) -> bool:
        """Whether the words before the cards match a rule."""
        return bool(pattern(rule).search(self.before))

    def precedes(self, rule: str) -> bool:
        """Whether the words after the cards match a rule."""
        return bool(pattern(rule).search(self.after))


def _spans(text: str, start: int, end: int, joints: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """A run of cards, and then each list that it may be cut into."""
    yield start, end
    for place, joint in enumerate(joints):
        if cuts := [gap.span() for gap in re.compile(joint).finditer(text, start, end)]:
            edges = [start, *(edge for cut in cuts for edge in cut), end]
            for first, last in zip(edges[::2], edges[1::2], strict=True):
                yield from _spans(text, first, last, joints[place + 1 :])
            # In "5 9 10 J and 2 and 6", only one "and" parts two lists.
            if len(cuts) == 2:
                yield from ((start, cuts[1][0]), (cuts[0][1], end))
            return


def _readings(cards: str) -> list[Faces]:
    """The cards with and without each "a" that may be an article, which the last cannot be."""
    words = pattern(CARD).findall(cards)
    choices = [("", word) if word.islower() else (word,) for word in words[:-1]]
    spellings = islice(product(*choices, words[-1:] or [""]), _MOST_SPELLINGS)
    return [tuple(parse(" ".join(each).upper())) for each in spellings]


def groups_in(text: str, gap: str) -> list[Group]:
    """Each list of cards but the opponent's. One that only might have been is not real."""
    groups, last_end = [], 0
    for run in pattern(rf"{CARD}(?:{gap}{CARD}){{0,15}}").finditer(text):
        sentence = re.split(r"[.!;\n]|\?", text[: run.start()][-_MOST_BEFORE:])[-1]
        words = sentence[max(0, len(sentence) - (run.start() - last_end)) :]
        rest = re.split(r"[,.!?;\n0-9AJQK]", text[run.end() :], maxsplit=1)[0]
        last_end = run.end()
        if pattern(_THEIRS).search(words):
            continue
        is_real = not pattern(_UNREAL).search(sentence) and rest != " or "
        for start, end in _spans(text, *run.span(), _JOINTS):
            before = words if start == run.start() else text[start - 1]
            after = rest if end == run.end() else text[end]
            groups.append(Group(start, end, _readings(text[start:end]), before, after, is_real))
    return groups


def _shown(faces: Faces) -> str:
    return " ".join(spell(faces))


def _ranks(faces: Faces) -> tuple[int, ...]:
    return tuple(sorted(rank for rank, _ in faces))


def _with_shared_suits(hand: Faces, words: str) -> Faces:
    """In "2, 3 and jack of hearts and ten of clubs" there are three hearts."""
    if not (re.search("[♠-♦]", words) and hand[-1][1] and any(suit for _, suit in hand[:-1])):
        return hand
    suits = [next(suit for _, suit in hand[at:] if suit) for at in range(len(hand))]
    shared = tuple((rank, suit) for (rank, _), suit in zip(hand, suits, strict=True))
    return shared if len(set(shared)) == len(hand) else hand


def find_hand(text: str, groups: list[Group]) -> tuple[Faces, Group]:
    """My six cards, or the four kept if the six are not listed together; and where they are."""
    hands = [group for group in groups if group.of(6) or (group.of(4) and group.is_real)]
    # Below a hand that is a card short or over, any four or six may just be a part of the play.
    miscounted = [x for x in groups if (x.of(5) or x.of(7)) and hands and x.end < hands[0].start]
    if not hands or (miscounted and not hands[0].follows("<holds>|<keeps>|dealt")):
        lists = [faces for group in miscounted + groups for faces in group.readings]
        held = next((f' "{_shown(x)}" has {len(x)}.' for x in lists if len(x) > 2), "")
        raise CardError(f"No list has your six cards, or the four kept.{held}")
    hand = hands[0]
    for other in hands[1:]:
        if other.start == hand.start:
            in_brackets = text[other.end : hand.end].lstrip().startswith(("(", "["))
            hand = other if in_brackets or hand.precedes(_TO_THE_CRIB) else hand
        elif other.of(6) and other.follows("<holds>|dealt") and not other.follows(_PLAYED):
            if not matches(hand.of(6) or hand.of(4), other.of(6)):
                raise CardError('That is more than one deal, so each line needs its "key:".')
            hand = hand if hand.of(6) else other
    return _with_shared_suits(hand.of(6) or hand.of(4), text[hand.start : hand.end]), hand


def find_starter(groups: list[Group], hand: Group) -> Group | None:
    """The first single card that is said to be cut, or else one that is nothing else."""
    singles = [group for group in groups if group.of(1) and group.is_real]
    below = [group for group in singles if group.start >= hand.end]
    # In "threw 5 and 6 cut 7", the word goes with the 7.
    below = [x for x in below if not (x.follows("^.$") and x.precedes(r"<cuts>(?: <be>| a)*\W+$"))]
    cut = [group for group in below if group.follows("<cuts>") or group.precedes(_WAS_CUT)]
    cut += [group for group in singles if group.follows(r"<cuts>(?: <be>)?\W*$")]
    other = "<player>|<seat>|<plays>|<key>|<shows>|<gives>|<worth>"
    alone = [x for x in below if not x.follows("^.$") and not x.precedes("^.$")][:1]
    cut += [group for group in alone if not group.follows(other) and not group.after]
    # A list may end with it, as in "3 4 5 J / 9 K / 6".
    cut += [x for x in below if len(below) == 1 and x.follows("^.$") and not x.after]
    # Or it is the only card that is in nobody's hand, unless it may be a number of points.
    mine = hand.of(6) or hand.of(4)
    strangers = [x for x in below if not matches(x.of(1), mine) and not x.follows(_NO_STARTER)]
    if len(strangers) == 1 and re.search("[^2-9T]", _shown(strangers[0].of(1))):
        cut += strangers
    return cut[0] if cut else None


def _picked(word: str, six: Faces, size: int) -> Faces:
    """Those of the six that a word such as "flush" or "red" describes, if they are `size`."""
    ranks, suits = zip(*six, strict=True)
    in_order = sorted(six, key=lambda face: face[0])
    kinds = {
        "flush": [face for face in six if face[1] and suits.count(face[1]) == 4],
        "pair": [face for face in six if ranks.count(face[0]) == 2],
        "red": [face for face in six if face[1] in ("D", "H")],
        "black": [face for face in six if face[1] in ("C", "S")],
        "face paint picture court": [face for face in six if face[0] >= JACK],
        "low small": in_order[:size],
        "high big": in_order[-size:],
    }
    ways = [cards for words, cards in kinds.items() if word in words.split()]
    # "The two diamonds" was respelled as 2D, and "the 4s" as 4S.
    ways.append([face for face in six if face[1] == SUIT_SPELLINGS.get(word, word[-1])])
    if word.endswith("S"):
        ways.append([face for face in six if spell([face])[0][0] == word[:-1].replace("10", "T")])
    return next((tuple(cards) for cards in ways if len(cards) == size), ())


def _described(text: str, six: Faces) -> tuple[Faces, int] | None:
    """The throw in "kept the flush" or "threw the pair", and where those words end."""
    for found in pattern(_DESCRIBED).finditer(text):
        kept, word = found.groups()
        if cards := _picked(word, six, 4 if kept else 2):
            return taken(cards, six)[0][4:] if kept else cards, found.end()
    return None


def _choices(groups: list[Group], hand: Group, cut: Group | None) -> list[list[Group]]:
    """The lists that may be the throw or the keep, in tiers, the surest first."""
    others = [x for x in groups if x.start >= hand.end or x.end <= hand.start]
    twos = [x for x in others if x.of(2) and not x.follows(r"<keeps>\W*$|<cuts>|led|play")]
    # Below the starter, two cards are more likely played. Above it, any two of the six will do.
    early = [x for x in twos if hand.start < x.start and (not cut or x.start < cut.start)]
    given = [x for x in twos if x.follows(r"<gives>(?! down)")]
    named = [x for x in twos if x.follows("<threw>") or x.precedes(_TO_THE_CRIB)]
    named += [x for x in early if x in given or x.follows(r"<chose>|^[(\[]$")]
    named += [x for x in others if x.of(4) and x.follows("<keeps>")]
    real = [group for group in named if group.is_real]
    done = [group for group in real if group.follows(r"<chose>|:\W*$")]
    unnamed = [
        group for group in early if group.is_real and not group.follows("<shows>|split|bre?[ao]k")
    ]
    fours = [x for x in others if x.of(4) and x.is_real and not x.follows("<them>|<threw>")]
    return [done, real, unnamed, named + given, fours]


def find_throw(
    text: str, groups: list[Group], hand: Faces, listed: Group, cut: Group | None
) -> tuple[Faces, int]:
    """The throw, and where its words end. A hand of four may have none."""
    done, real, *guesses = _choices(groups, listed, cut)
    if len(hand) == 4:
        beside = [x for x in guesses[0] if x.follows("^.$")]
        twos = [group for group in done + real + beside if group.of(2)]
        return (twos[0].of(2), twos[0].end) if twos else ((), 0)
    described = _described(text, hand)
    if described and not real:
        return described
    for tier in done, real, *guesses:
        lists = [(group.of(2) or group.of(4), group.end) for group in tier]
        throws = [
            (cards if len(cards) == 2 else way[4:], end)
            for cards, end in lists
            for way in matches(cards, hand)[:1]
        ]
        different = {_ranks(throw): throw for throw, _ in throws}
        if len(different) > 1:
            either = " or ".join(map(_shown, different.values()))
            raise CardError(f"Did you throw {either}? Name just the one throw.")
        if throws:
            # The keep may show which of two sevens went.
            same = [x for x in (*throws, described) if x and _ranks(x[0]) in different]
            suited = max(same, key=lambda way: sum(bool(suit) for _, suit in way[0]))
            return suited[0], throws[0][1]
        if tier and tier in (done, real):
            taken(lists[0][0], hand)
    raise CardError('No two of the six cards are named as the throw. Add a line like "threw 5 K".')
