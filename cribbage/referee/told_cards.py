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

_GAP = r"(?:[ ,;/&+()\[\]-]|\.(?=\S)|\b(?:and|plus|my|another|one|along|with)\b){1,6}"
_JOINTS = r" ?[()\[\]][ ,()\[\]]*| [-/+] |; ", ",(?: and)? ?", " (?:and|with) "
"""Where a run of cards may be two lists, the likeliest first."""
_MOST_SPELLINGS = 32
_MINE = "<holds>|<keeps>|<threw>|gave|put|was dealt"
_NOT_MINE = (
    rf"<them>(?:'s)? (?:<be> )?(?:{_MINE})(?!.*<me> (?:{_MINE}|<gives>))"
    r"|(?:<maybe>|says|never)(?!.*(?:,|\bbut\b|\bso\b))|^ or $"
)
_TO_THE_CRIB = r"^\W*(?:\w+ )?(?:(?:in|into|to|for) (?:[\w']+ ){0,2}<crib>|<threw>\W*$|away|across)"
_WAS_CUT = r"^ (?:[\w']+ ){0,3}?(?:<cuts>|up\b)"
_DESCRIBED = (
    r"(?:(<keeps>)|<threw>|<gives>) (?:[a-z24]+ ){0,2}?"
    r"(flush|pair|face|picture|court|<suit>|[24][CDH]|\w\w?S)\b"
)


class Group(NamedTuple):
    """Cards that stand together, each way that they can be read, and the words on either side."""

    start: int
    end: int
    readings: list[Faces]
    before: str
    after: str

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
            return


def _readings(cards: str) -> list[Faces]:
    """The cards with and without each "a" that may be an article, which the last cannot be."""
    words = pattern(CARD).findall(cards)
    choices = [("", word) if word.islower() else (word,) for word in words[:-1]]
    spellings = islice(product(*choices, words[-1:] or [""]), _MOST_SPELLINGS)
    return [tuple(parse(" ".join(each).upper())) for each in spellings]


def groups_in(text: str) -> list[Group]:
    """Each list of cards, but for the opponent's and those that only might have been."""
    groups, last_end = [], 0
    for run in pattern(rf"{CARD}(?:{_GAP}{CARD}){{0,15}}").finditer(text):
        sentence = re.split(r"[.!;\n]|(?<!cut)\?", text[last_end : run.start()])[-1]
        rest = re.split(r"[,.!?;\n0-9AJQK]", text[run.end() :], maxsplit=1)[0]
        last_end = run.end()
        if pattern(_NOT_MINE).search(sentence) or rest == " or ":
            continue
        for start, end in _spans(text, *run.span(), _JOINTS):
            before = sentence if start == run.start() else text[start - 1]
            after = rest if end == run.end() else text[end]
            groups.append(Group(start, end, _readings(text[start:end]), before, after))
    return groups


def _shown(faces: Faces) -> str:
    return " ".join(spell(faces))


def _with_shared_suits(hand: Faces, words: str) -> Faces:
    """In "2, 3 and jack of hearts and ten of clubs" there are three hearts."""
    if len(re.findall("[♠-♦]", words)) < 2 or not hand[-1][1]:
        return hand
    suits = [next(suit for _, suit in hand[at:] if suit) for at in range(len(hand))]
    shared = tuple((rank, suit) for (rank, _), suit in zip(hand, suits, strict=True))
    return shared if len(set(shared)) == len(hand) else hand


def find_hand(text: str, groups: list[Group]) -> tuple[Faces, Group]:
    """My six cards, or the four kept if the six are not listed together; and where they are."""
    hands = [group for group in groups if group.of(6) or group.of(4)]
    if not hands:
        lists = [faces for group in groups for faces in group.readings]
        held = next((f' "{_shown(x)}" has {len(x)}.' for x in lists if len(x) > 2), "")
        raise CardError(f"No list has your six cards, or the four kept.{held}")
    hand = hands[0]
    for other in hands[1:]:
        if other.start == hand.start:
            in_brackets = text[other.end : hand.end].lstrip().startswith(("(", "["))
            hand = other if in_brackets or hand.precedes(_TO_THE_CRIB) else hand
        elif other.of(6) and other.follows("<holds>|dealt") and not other.follows("<plays>"):
            if not matches(hand.of(6) or hand.of(4), other.of(6)):
                raise CardError('That is more than one deal, so each line needs its "key:".')
            hand = hand if hand.of(6) else other
    return _with_shared_suits(hand.of(6) or hand.of(4), text[hand.start : hand.end]), hand


def find_starter(groups: list[Group], hand: Group) -> Group | None:
    """The first single card that is said to be cut, or else one that is nothing else."""
    singles = [group for group in groups if group.of(1)]
    below = [group for group in singles if group.start >= hand.end]
    # In "threw 5 and 6 cut 7", the word goes with the 7.
    below = [x for x in below if not (x.follows("^.$") and x.precedes(r"<cuts>\W+$"))]
    cut = [group for group in below if group.follows("<cuts>") or group.precedes(_WAS_CUT)]
    cut += [group for group in singles if group.follows(r"<cuts>(?: <be>)?\W*$")]
    other = "<player>|<seat>|<plays>|<key>|<shows>|<gives>|<worth>"
    alone = [x for x in below if not x.follows("^.$") and not x.precedes("^.$")][:1]
    cut += [group for group in alone if not group.follows(other) and not group.after]
    return cut[0] if cut else None


def _described(text: str, six: Faces) -> tuple[Faces, int]:
    """The throw in "kept the flush" or "threw the pair", and where those words end."""
    ranks, suits = zip(*six, strict=True)
    for found in pattern(_DESCRIBED).finditer(text):
        kept, word = found.groups()
        ways = [[face for face in six if face[1] == SUIT_SPELLINGS.get(word, word[-1])]]
        if word == "flush":
            ways = [[face for face in six if face[1] and suits.count(face[1]) == 4]]
        elif word == "pair":
            ways = [[face for face in six if ranks.count(face[0]) == 2]]
        elif word in ("face", "picture", "court"):
            ways = [[face for face in six if face[0] >= JACK]]
        elif word[-1] == "S":
            ways.append([face for face in six if face[0] == parse(word)[0][0]])
        for cards in ways:
            if len(cards) == (4 if kept else 2):
                return taken(tuple(cards), six)[0][4:] if kept else tuple(cards), found.end()
    raise CardError('No two of the six cards are named as the throw. Add a line like "threw 5 K".')


def find_throw(text: str, groups: list[Group], hand: Faces, cut: Group | None) -> tuple[Faces, int]:
    """The throw, and where its words end. A hand of four may have none."""
    twos = [group for group in groups if group.of(2) and not group.follows(r"<keeps>\W*$|<cuts>")]
    thrown = [group for group in twos if group.follows("<threw>") or group.precedes(_TO_THE_CRIB)]
    given = [group for group in twos if group.follows(r"<gives>(?! down)|^[(\[]$")]
    # Below the starter, two cards are more likely played. Above it, any two of the six will do.
    early = [group for group in twos if not cut or group.start < cut.start]
    named = [group for group in early if group in thrown + given] or thrown
    if len(hand) == 4:
        return (named[0].of(2), named[0].end) if named else ((), 0)
    keeps = [group for group in groups if group.of(4) and group.follows("<keeps>")][:1]
    unnamed = [group for group in early if not group.follows("<plays>|<shows>")]
    lists = [(group.of(2), group.end) for group in named] + [(x.of(4), x.end) for x in keeps]
    if lists:
        taken(lists[0][0], hand)
    lists = lists or [(group.of(2), group.end) for group in unnamed]
    throws = [
        (cards if len(cards) == 2 else way[4:], end)
        for cards, end in lists
        for way in matches(cards, hand)[:1]
    ]
    different = {tuple(sorted(rank for rank, _ in throw)): throw for throw, _ in throws}
    if len(different) > 1:
        either = " or ".join(map(_shown, different.values()))
        raise CardError(f"Did you throw {either}? Name just the one throw.")
    return throws[0] if throws else _described(text, hand)
