"""Who dealt in a told deal, and the score before it."""

import re
from itertools import pairwise

from cribbage.deck import CardError, numbers_in, pattern, word_in
from cribbage.referee.told_text import CARD
from cribbage.rules import GOAL, ME, STREET, named

_WHO = "(?P<who><player>)"
_SUBJECT = "(?<!to )(?<!ing )(?<!led )<player>"
_NOT = r"(?P<no>not |\w+n'?t )?"
_ACTS = "<plays>|<holds>|<threw>|<gives>|<keeps>"
_CLAUSE_START = r"(?:^|(?<=[.,;:!?|-] )|(?<=[\n(]))"
_NOT_WAS_DEALT = "(?<!me dealt)(?<!was dealt)(?<!am dealt)(?<!are dealt)(?<!'m dealt)"
_NOT_WAS_DEALT += "(?<!'re dealt)(?<!were dealt)(?<!is dealt)"
_SEATS = (
    # "My crib", "I'm not dealer", "he dealt", "she gets the box"
    rf"{_NOT}{_WHO} (?:own |first |turn to |to |on )?<crib>(?! <event>)",
    rf"{_WHO}(?: <be>| just| again| being| turn| =)? ?\(?{_NOT}(?P<seat><seat>)"
    r"(?![:=]| <plays>| <player>)",
    rf"{_WHO},? (?:<be> |just |\w+ and |who )?{_NOT}(?:deals?|dealt|dealing)\b{_NOT_WAS_DEALT}",
    rf"{_WHO} {_NOT}(?:to |will )?(?:<be>|got|gets?) (?:first )?<crib>(?! of)",
    rf"\bme dealt(?!\W+{CARD})",
    # "Dealer was my brother", "D: me", "me 95 (pone)", "my crib? No"
    rf"{_CLAUSE_START}(?:who <be> |whose )?(?P<seat><seat>|<crib>|who dealt|dealt by|d(?= ?[:=]))"
    rf"(?: <be>| <passes>)*[ :=?>→-]+{_NOT}{_WHO}(?! (?:{_ACTS}))",
    rf"(?P<seat><seat>) \({_WHO}\)",
    rf"dealt myself|dealt by {_WHO}|(?P<no>no) <crib> for me",
    r"<crib> (?:<be> |being )?(?P<who>mine|theirs|hers|his(?= ?[\n.,]))\b",
    rf"{_WHO}:? (?:\d+ )?\((?P<seat><seat>|<deals>|d)\)",
    r"(?P<seat><seat>|my <crib>)[ :=?]+(?:<yes>|(?P<no><no>))(?= ?[\n.,])",
)
"""Ways to say who has which seat. With no `seat` it is the dealer's, and with no `who` mine."""
_STANDS = rf"(?:'s|<be>|<needs>|on|at|sits|sitting|[ :=]){{1,8}}\d+\b(?![-/]|,? {CARD})"
_DOES = rf"(?:'s| (?!holding|hand )(?:<be>|<needs>|<worth>|<cuts>|dealt|{_ACTS})|{_STANDS})"
_NOT_OF_ANOTHER = r"(?<!\w was )(?<!\w is )(?<!'s )(?<!them, )"
_LABELS_WORDS = r" ?[(:=>→?]+ ?[a-z]"
_SIGNS = (
    # "She's on 97 with the crib"
    rf"(?:(?P<who>{_SUBJECT})(?:(?!{_SUBJECT})[^.\n]){{0,40}})?"
    r"\b(?:(?:with|w/|and <be>|having) <crib>"
    r"|and <crib>(?=[.,\n])|and (?:<be> )?(?P<seat><seat>|dealing|deals|to deal)"
    rf"(?!{_DOES}))(?! of| ?\d)",
    # "I need 8, dealer is on 117" and "pone led a 4, I played a 5" speak of two players.
    rf"{_WHO}{_STANDS}[^\n]{{0,30}}?(?P<no>\W)(?P<seat><seat>){_STANDS}",
    rf"(?P<seat><seat>)(?:{_STANDS}| <plays> {CARD})[^\n]{{0,30}}?(?P<no>\W){_WHO}"
    rf"(?:{_STANDS}| <plays>)",
    r"(?P<no>dealer (?:dealt|gave) me|to dealer's <crib>)",
    # "Sitting pone", "gave the dealer", "theirs"
    rf"{_NOT_OF_ANOTHER}(?P<no>not |\w+n't |\bto |against |gave |for |<behind> )?"
    rf"(?P<seat>(?<!non.)<seat>(?!{_DOES}|{_LABELS_WORDS})|dealing)",
    rf"{_CLAUSE_START}(?P<who>mine|theirs|his|hers)(?=[\n,.)])",
    rf"(?:gave|give|sent|passed|threw|tossed) (?:[^\n.]{{0,20}} to )?(?=<them>){_WHO}",
    # Pone leads, cuts and counts first.
    rf"{_WHO} (?P<seat>(?:led|leads?|opened) (?:with )?{CARD}|cut (?:me|us))",
    r"\bmy (?P<seat>lead)(?=[\n.,])",
    rf"{_WHO} won (?:first deal|cut)",
    rf"{_WHO} (?P<seat>\w+ first (?:count|show|take)|(?:count|show)(?:s|ed|ing)? first)",
)
"""What shows the seats where nothing says them. The first of each kind is heard."""

_MONTH = r"(?:jan|feb|march|april|may|june|july|aug|sept|oct|nov|dec)[a-z]*\b"
_DATE = rf"\d+[-/.]\d+[-/.]\d+|\d{{4,}}|(?:day|date|night)\W+\d+/\d+|\d+ {_MONTH}"
_TIME = r"\b1?\d:[0-5]\d|\d+ ?[ap]m\b"
_AMOUNT = r"[$£]\d+|\d+ (?:years?|yrs|games?(?: to \d)?)"
_NUMBERED = r"(?:<heading>|<numbered>) \d+\b(?![-/*]| to \d)"
_CARDS = rf"(?:<threw>|<keeps>|<cuts>|put|gave \w+) {CARD}(?:(?: and |[ ,-]{{1,2}}){CARD}){{0,3}}"
_NO_SCORE = f"{_DATE}|{_TIME}|{_AMOUNT}|{_NUMBERED}|{_CARDS}"
_MARGIN = (
    r"(<ahead>|<behind>) (?:by )?\d+\b(?!\*? ?(?:[-/]|to )|\*? \d)"
    r"|(?<![\d-])(?<!\d )(?<!\d to )\d\d? (?:<points> )?(ahead|behind|up|down)\b"
)
"""The 8 of "down 8" or "8 behind"."""
_NUMBER = (
    r"(?P<needs><needs> (?:just |only )?)?(?<![\w.])(?P<number>\d{1,3})(?![\w♠-♦])"
    r"(?: <points>)?(?P<out> <out>)?"
)
_SIDE = "((?:<player>|<seat>)(?! (?:own )?<crib>))"
_LEAD = r"(?<!picked )(?:<ahead>|beating|(<behind>))(?! (?:at )?(?:pub|club|last|first))"
_FAVOURS = r"\*?,? (to |for |in |against )?(?:favou?r of )?(<player>)(?: favou?r)?(?:$|[,)])"
_NEAR = 60
"""The most characters between the two numbers of a score."""


def _deals(found: re.Match[str]) -> bool:
    said = found.groupdict("")
    is_mine = not word_in("them", said.get("who", ""))
    is_pone = bool(pattern("<pone>|<plays>|opened|cut|first").search(said.get("seat", "")))
    return is_mine ^ is_pone ^ bool(said.get("no"))


def _is_within(part: re.Match[str], whole: re.Match[str]) -> bool:
    inside = whole.start() <= part.start() and part.end() <= whole.end()
    return inside and part.span() != whole.span()


def find_dealer(above: str, text: str, leader: int | None) -> bool | None:
    """Whether I deal, by what is said, or else by who led, or else by any sign.

    Words `above` the play outrank those after it.
    """
    both = above, text
    tiers = [[x for rule in _SEATS for x in pattern(rule).finditer(words)] for words in both]
    if leader is not None and not any(tiers):
        return leader != ME
    tiers += [[x for rule in _SIGNS if (x := pattern(rule).search(words))] for words in both]
    for found in filter(None, tiers):
        # In "my crib: no", the longer match is the whole statement.
        whole = [x for x in found if not any(_is_within(x, other) for other in found)]
        said = set(map(_deals, whole))
        if len(said) > 1:
            raise CardError(
                'The words make both players the dealer. Say "my crib" or "their crib".'
            )
        return said.pop()
    return None


def _labelled(before: str, between: str, after: str) -> tuple[str, int] | None:
    """A player who is named with one of two numbers, and which of them that is."""
    above = pattern(rf"{_SIDE}(?: \(<seat>\))?(?: <be>| score| on| at|[ :=-])*$").search(before)
    behind = pattern(rf"\*? ?(?:for |\()?{_SIDE}([,)]| and| -| to)?").match
    if inner := pattern(_SIDE).findall(between):
        # "67 for me, 59" and "67 me 59 him" put each name after its number.
        first = behind(between)
        if first and word_in("player", first[1]) and (first[2] or (behind(after) and not above)):
            return first[1], 0
        return ([word for word in inner if word_in("player", word)] or inner)[-1], 1
    if above and behind(after):
        return above[1], 0
    order = pattern(rf"{_SIDE}(?: score)?(?: first| ?[-/] ?<player>)").search(f"{before} {after}")
    return (order[1], 0) if order else None


def _by_lead(before: str, after: str, scores: list[int]) -> tuple[str, int] | None:
    """A player who is said to be ahead or behind, and which of the two numbers is theirs."""
    higher, sentence = int(scores[1] > scores[0]), f"{before}, {after}"
    for place, score in enumerate(scores):
        if again := pattern(rf"{_SIDE}(?: <be>| on| at)* {score}\b").search(after):
            return again[1], place
    if last := pattern(_FAVOURS).match(after):
        return last[2], 1 - higher if last[1] == "against " and word_in("me", last[2]) else higher
    for lead in reversed(list(pattern(_LEAD).finditer(sentence))):
        clause = re.split("[,(]", sentence[: lead.start()].removesuffix(",  "))[-1]
        return ["me", *pattern(_SIDE).findall(clause)][-1], 1 - higher if lead[1] else higher
    first = pattern(rf"{_SIDE}[ :]*$").search(before)
    return (first[1], 0) if first else None


def _hole(number: re.Match[str]) -> int:
    figure = int(number["number"])
    return GOAL - figure if number["needs"] or number["out"] else figure


def _unlike_a_score(pair: tuple[re.Match[str], re.Match[str]]) -> list[bool]:
    """What tells against two numbers being the score, the worst first."""
    first, second = pair
    between, holes = first.string[first.end() : second.start()], list(map(_hole, pair))
    is_date = between == "/" and min(holes) <= 12
    is_far = max(holes) - min(holes) > GOAL // 2
    is_mixed = bool(first["needs"]) != bool(second["needs"])
    is_parted = bool(re.search(r"[.!?\n]", between))
    return [max(holes) < 4 or is_date, is_far, is_parted, is_mixed, min(holes) <= 10]


def _is_theirs(before: str) -> bool:
    """Whether the last player whom a sentence has named is the opponent."""
    sides = pattern("<player>").findall(re.split(r"[.!?\n]", before)[-1])
    return bool(sides) and word_in("them", sides[-1])


def _from_one(text: str, number: re.Match[str]) -> list[int]:
    """The score, if any, in "tied at 44" or "I was on 88, four behind"."""
    hole = _hole(number)
    if pattern(r"<level> (?:\w+ ){0,2}\d|\d[ -]<level>").search(text):
        return [hole, hole]
    margin, at = pattern(_MARGIN).search(text), text.rfind(number["number"])
    if not margin or hole <= 10 or abs(at - margin.start()) > _NEAR:
        return []
    lead = numbers_in(margin[0])[0] * (-1 if word_in("behind", margin[0]) else 1)
    my_lead = -lead if _is_theirs(text[: margin.start()]) else lead
    # In "he's 4 up on me at 92", the 92 is his.
    is_theirs = _is_theirs(pattern(r"(?:on|of) <player>").sub("", text[:at]))
    scores = [hole + my_lead, hole] if is_theirs else [hole, hole - my_lead]
    return scores if all(0 <= score < GOAL for score in scores) else []


def find_score(text: str, i_deal: bool) -> tuple[list[int], bool | None]:
    """My score and theirs, if the text has them, and whether I deal if a star says."""
    with_margins = pattern(_NO_SCORE).sub("", text)
    text = pattern(_MARGIN).sub(r"\1\2", with_margins)
    numbers = [number for number in pattern(_NUMBER).finditer(text) if 0 <= _hole(number) < GOAL]
    # "On 116, needing 5" says one thing twice.
    echoes = [
        b for a, b in pairwise(numbers) if _hole(a) == _hole(b) and a["number"] != b["number"]
    ]
    numbers = [number for number in numbers if number not in echoes]
    pairs = [(a, b) for a, b in pairwise(numbers) if b.start() - a.end() < _NEAR]
    if not pairs:
        return _from_one(with_margins, numbers[-1]) if numbers else [], None
    first, second = pair = min(pairs, key=_unlike_a_score)
    before = re.split(r"[.!?\n]", text[: first.start()])[-1]
    between = text[first.end() : second.start()]
    after = re.split(r"[.!?\n]", text[second.end() :])[0]
    scores = [_hole(first), _hole(second)]
    if sum(bool(n["needs"] or n["out"]) for n in pair) == 1 and min(scores) <= STREET:
        raise CardError('Are both numbers holes to go? If so, put "needs" before each.')
    word, place = _labelled(before, between, after) or _by_lead(before, after, scores) or ("me", 0)
    mine = place if named(word, dealer=i_deal) == ME else 1 - place
    stars = "*" in before[-1:] + between[:1], "*" in between[-1:] + after[:1]
    return [scores[mine], scores[1 - mine]], stars[mine] if sum(stars) == 1 else None
