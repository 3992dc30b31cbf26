"""The hand, the throw and the starter of a told deal.

How many cards stand together says most: six are the hand, two of those the throw, and four the
keep. The words around them say whose they are, and which single card was cut.
"""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from cribbage.deck import JACK, SUIT_SPELLINGS, CardError, Faces, matches, parse, pattern, spell
from cribbage.referee.told_text import CARD

_RUN = rf"{CARD}(?:(?:[ ,;/&+()\[\]-]|\.(?=\S)|\b(?:and|plus|my|another|one|along|with)\b){{1,6}}{CARD}){{0,15}}"
_JOINTS = r" ?[()\[\]][ ,()\[\]]*| [-/+] |; ", ",(?: and)? ?", " (?:and|with) "
"""Where a run of cards may be two lists, the likeliest first."""
_MOST_SPELLINGS = 64
_THEIRS = r"<them>(?:'s)? (?:<be> )?(?:<holds>|<keeps>|<threw>|gave|put|was dealt)(?!.*<me> (?:<holds>|<keeps>|<gives>|<threw>|was))"
_INTO_THE_CRIB = r"^\W*(?:\w+ )?(?:(?:in|into|to|for) (?:[\w']+ ){0,2}<crib>|<threw>\W*$|away|across)"
_CUT_AFTER = r"^ (?:[\w']+ ){0,3}?(?:<cuts>|up\b)"
_DESCRIBED = r"(?:(<keeps>)|<threw>|<gives>) (?:[a-z]+ ){0,2}?(flush|pair|face|picture|court|<suit>|[24][CDHS]|\w+S)\b"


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
    words = pattern(CARD).findall(cards)
    # An article cannot come last.
    choices = [("", word) if word.islower() else (word,) for word in words[:-1]]
    spellings = islice(product(*choices, words[-1:]), _MOST_SPELLINGS)
    return [tuple(parse(" ".join(each).upper())) for each in spellings]


def groups_in(text: str) -> list[Group]:
    """Each list of cards that may be mine, but for those that only might have been."""
    groups, last_end = [], 0
    for run in pattern(_RUN).finditer(text):
        sentence = re.split(r"[.!?;\n]", text[last_end : run.start()])[-1]
        rest = re.split(r"[,.!?;\n]|[0-9AJQK]", text[run.end() :])[0]
        last_end = run.end()
        if pattern(rf"{_THEIRS}|(?:<maybe>|says|never)(?!.*(?:,|\bbut\b|\bso\b))|^ or $").search(sentence):
            continue
        for start, end in _spans(text, *run.span(), _JOINTS) if rest[:4] != " or " else ():
            before = sentence if start == run.start() else text[start - 1]
            after = rest if end == run.end() else ""
            groups.append(Group(start, end, _readings(text[start:end]), before, after))
    return groups


def _with_shared_suits(six: Faces, words: str) -> Faces:
    """In "2, 3 and jack of hearts and ten of clubs" there are three hearts."""
    if len(re.findall("[♠-♦]", words)) < 2 or not six[-1][1]:
        return six
    suits = [next(suit for _, suit in six[at:] if suit) for at in range(len(six))]
    shared = tuple((rank, suit) for (rank, _), suit in zip(six, suits, strict=True))
    return shared if len(set(shared)) == len(six) else six


def find_hand(text: str, groups: list[Group]) -> tuple[Faces, Group]:
    """The first six cards, or the four kept if they come first."""
    hands = [group for group in groups if group.of(6) or group.of(4)]
    if not hands:
        most = max((faces for group in groups for faces in group.readings), key=len, default=())
        raise CardError(
            f'No list has your six cards, or the four kept. The longest is "{" ".join(spell(most))}".'
        )
    hand = hands[0]
    for other in hands[1:]:
        parted = text[other.end : hand.end].lstrip()[:1] in "([" or hand.precedes(_INTO_THE_CRIB)
        if other.start == hand.start and parted:
            hand = other
        elif other.of(6) and other.follows("<holds>|dealt") and not other.follows("<plays>"):
            if not matches(hand.of(6) or hand.of(4), other.of(6)):
                raise CardError('That is more than one deal, so each line needs its "key:".')
            hand = hand if hand.of(6) else other
    return _with_shared_suits(hand.of(6) or hand.of(4), text[hand.start : hand.end]), hand


def find_starter(groups: list[Group], hand: Group) -> Group | None:
    """The first single card that is said to be cut, below the hand if there is one."""
    singles = [group for group in groups if group.of(1)]
    below = [group for group in singles if group.start >= hand.end]
    cut = [group for group in below if group.follows("<cuts>") or group.precedes(_CUT_AFTER)]
    # In "threw 5 and 6 cut 7", the word goes with the 7.
    cut = [group for group in cut if not group.follows("^.?$") or not group.precedes("<cuts>\\W+$")]
    cut += [group for group in singles if group.follows(r"<cuts>(?: <be>)?\W*$")]
    return cut[0] if cut else None


def _described(text: str, six: Faces) -> tuple[Faces, int]:
    """The throw in "kept the flush" or "threw the pair", and where those words end."""
    for found in pattern(_DESCRIBED).finditer(text):
        kept, word = found.groups()
        ranks, suits = zip(*six, strict=True)
        suit = SUIT_SPELLINGS.get(word, word[-1])
        ways = [[face for face in six if face[1] == suit]]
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
                return matches(tuple(cards), six)[0][4:] if kept else tuple(cards), found.end()
    raise CardError('No two of the six cards are named as the throw. Add a line, as in "threw 5 K".')


def find_throw(text: str, groups: list[Group], hand: Faces, starter: Group | None) -> tuple[Faces, int]:
    """The throw among the groups below the hand, and where it ends; none if four cards lack it."""
    twos = [group for group in groups if group.of(2) and not group.follows(r"<keeps>\W*$|<cuts>")]
    thrown = [group for group in twos if group.follows("<threw>") or group.precedes(_INTO_THE_CRIB)]
    # Below the starter, cards are more likely played. Above it, any two of the six are the throw.
    early = [group for group in twos if not starter or group.start < starter.start]
    given = [group for group in twos if group.follows(r"<gives>(?! down)|^[(\[]$")]
    named = [group for group in early if group in thrown + given] or thrown
    keeps = [group for group in groups if group.of(4) and group.follows("<keeps>")]
    if len(hand) == 4:
        return (named[0].of(2), named[0].end) if named else ((), 0)
    # The keep is not passed over if it is impossible, as it would show a slip in the hand.
    ways = [(matches(group.of(2), hand), 0, group) for group in named]
    ways += [(matches(group.of(4), hand), 4, group) for group in keeps[:1]]
    if not ways:
        unnamed = [group for group in early if matches(group.of(2), hand) and not group.follows("<plays>|<shows>")]
        ways = [(matches(group.of(2), hand), 0, group) for group in unnamed]
    for found, _, group in ways[:1]:
        if not found:
            raise CardError(f"{text[group.start : group.end]} cannot come from {' '.join(spell(hand))}.")
    throws = [found[0][at : at + 2] for found, at, _ in ways if found]
    if len({tuple(sorted(rank for rank, _ in throw)) for throw in throws}) > 1:
        either = " or ".join(dict.fromkeys(" ".join(spell(throw)) for throw in throws))
        raise CardError(f"Did you throw {either}? Name just the one throw.")
    if not ways:
        return _described(text, hand)
    _, at, group = ways[0]
    return throws[0] if at else group.of(2), group.end
