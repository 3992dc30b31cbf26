"""A score and a seat as players write them: `95*-110`, `Bob needs 4, me 110`, `their crib`."""

from cribbage.deck import CardError, Phrase, numbers_in, scan, tidy, word_in
from cribbage.rules.goal import GOAL, STREET

ME, THEM = 0, 1
_NUMBERS, _LABELS = ("number", "holes"), ("player", "other")
_STARS = "star before", "star after", "pone after"


def named(word: str, *, dealer: bool) -> int:
    """The player that a word such as "opp" or "pone" names, given whether I deal."""
    if word_in("seat", word):
        return ME if word_in("pone", word) != dealer else THEM
    return THEM if word_in("them", word) else ME


def _phrases(rules: str, text: str) -> list[Phrase]:
    """The phrases that say something. Any of the kind "other" may be a name."""
    found = [phrase for phrase in scan(rules, text) if phrase.kind != "mark"]
    return [each for each in found if each.kind != "other" or any(map(str.isalnum, each.text))]


def read_seat(text: str) -> bool:
    """Whether I deal, by words such as "their crib", "pone: me" or just "dealer"."""
    phrases = _phrases("seat", tidy(text))
    kinds = [kind for kind, _ in phrases]
    mine = [not word_in("them", word) for kind, word in phrases if kind == "player"] or [True]
    deals = [kind == "dealer" for kind in kinds if kind in ("dealer", "pone")]
    paired = len(mine) == len(deals)
    pairs = zip(mine, deals, strict=True) if paired else [(a, b) for a in mine for b in deals]
    said = {is_me == is_dealer for is_me, is_dealer in pairs}
    if len(said) != 1 or "other" in kinds:
        raise CardError('It is not clear who dealt. Type "me" or "them" after "dealer:".')
    return said.pop() != ("no" in kinds)


def _unclear(text: str, why: str = "") -> CardError:
    hint = 'Type yours and then theirs, as in "45-52" or "me 45, them 52".'
    return CardError(f'Cannot read the score "{text[:40]}". {why or hint}')


def _numbers(text: str, phrases: list[Phrase], goal: int) -> list[int]:
    """The two scores, in the order written."""
    found = [(kind, numbers_in(words)[0]) for kind, words in phrases if kind in _NUMBERS]
    if len(found) == 1 and any(kind == "level" for kind, _ in phrases):
        found *= 2
    scores = [goal - number if kind == "holes" else number for kind, number in found]
    if len(scores) != 2 or not all(0 <= n < 1000 for n in scores) or text.startswith("-"):
        raise _unclear(text)
    if found[0][0] != found[1][0] and dict(found)["number"] <= STREET:
        raise _unclear(text, 'Are both numbers holes to go? If so, put "needs" before each.')
    return scores


def _first_is_mine(text: str, labels: list[str], dealer: bool | None) -> bool:
    """Whether the first of one or two labels is me. With two names, the first is."""
    # "You" is me unless it stands beside "me", and a seat is asked about last.
    for rows in ("me", "them"), ("you",), ("seat",):
        for place, label in enumerate(labels):
            if not any(word_in(row, label) for row in rows):
                continue
            if "seat" in rows and dealer is None:
                raise _unclear(text, "Say who deals, or put your own score first with no names.")
            return named(label, dealer=bool(dealer)) == place
    return True


def _my_side(text: str, phrases: list[Phrase], scores: list[int], dealer: bool | None) -> int:
    """Which of the two numbers is mine."""
    kinds = [kind for kind, _ in phrases]
    labels = [words for kind, words in phrases if kind in _LABELS]
    twice = any(sum(word_in(row, label) for label in labels) > 1 for row in ("me", "them"))
    lone = len(labels) == 1
    has_rival = kinds.count("player") == 1 and word_in("rival", text)
    if twice or len(labels) > 2 or (lone and "other" in kinds) or has_rival:
        raise _unclear(text)
    side = int(not _first_is_mine(text, labels, dealer))
    higher = int(scores[1] > scores[0])
    if len(labels) < 2 and ("ahead" in kinds or "behind" in kinds):
        return higher if ("ahead" in kinds) == (side == 0) else 1 - higher
    before = sum(kind in _NUMBERS for kind in kinds[: kinds.index("player")]) if lone else 0
    if not before:
        return side
    # A lone name goes with the next number or, at the end, with the higher. As that is less than
    # sure, it must agree with putting mine first.
    if side != (1 if before == 1 else higher):
        raise _unclear(text)
    return 0


def _marked(phrases: list[Phrase], my_side: int) -> set[bool]:
    """Whether I deal, by each star and each seat beside a number."""
    said = set()
    kinds = [kind for kind, _ in phrases]
    labels = [words for kind, words in phrases if kind in _LABELS]
    if len(labels) == 2:
        seats = [(side, label) for side, label in enumerate(labels) if word_in("seat", label)]
        said |= {(side == my_side) != word_in("pone", label) for side, label in seats}
    # Two stars are bold type.
    if sum(kind in _STARS and words == "*" for kind, words in phrases) > 1:
        return said
    for place, kind in enumerate(kinds):
        if kind in _STARS:
            upto = kinds[: place + 2 if kind == "star before" else place]
            second = sum(k in _NUMBERS for k in upto) > 1 or sum(k in _LABELS for k in upto) > 1
            # In "95, them* 110" the one name goes with the second number.
            second |= len(labels) == 1 and "player" in upto and kinds[0] in _NUMBERS
            said.add((second == my_side) != (kind == "pone after"))
    return said


def read_score(
    text: str, dealer: bool | None = None, goal: int = GOAL
) -> tuple[tuple[int, int], bool | None]:
    """My score and theirs, and whether I deal if the text says. `dealer` is what is known already.

    >>> read_score("opp needs 4, me 95*")
    ((95, 117), True)
    """
    text = tidy(text)
    phrases = _phrases("score", text)
    scores = _numbers(text, phrases, goal)
    stated = [read_seat(words) for kind, words in phrases if kind == "who deals"]
    mine = _my_side(text, phrases, scores, stated[0] if stated else dealer)
    said = {*stated, *_marked(phrases, mine)}
    if len(said) > 1:
        raise _unclear(text, "It makes both players the dealer.")
    return (scores[mine], scores[1 - mine]), said.pop() if said else None
