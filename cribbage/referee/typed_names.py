"""Who is who in a typed game, so that each name can be replaced by "me" or "them"."""

import re
from collections import Counter
from difflib import get_close_matches

from cribbage.deck import VOCABULARY, folded, pattern, word_in
from cribbage.rules import ME, THEM

# What follows "I" or "he" is no name, as in "I finally led".
_NAME = r"(?<![\w'])(?<!\bi )(?<!\bhe )(?<!\bshe )([^\W\d_]{2,20})"
# Nor is the first word of "currently dealing" or "sitting pone".
_DOER = rf"{_NAME}(?<!\w{{4}}ly)(?<!\w{{3}}ing)"
_SIDE = rf"{_NAME}(?:\*| \(<seat>\)| <needs>| on| at|[ :=-]){{1,5}}\d+"
_SCORES = (
    rf"(?={_SIDE}(?: out|\*| to|[ ,/\n-]){{1,5}}{_SIDE})",
    rf"\d\*? \(?{_NAME}\)?[ ,/-]+\d+\*? \(?{_NAME}",
)
"""Two words that each have a number: "Ann 95, Bob 110" and "95 Ann, 110 Bob"."""
_VERSUS = rf"(?:{_NAME} )?<versus>\.? {_NAME}"
_MENTIONS = (
    rf"{_NAME}(?:'s|(?<=s)) (?:<crib>|<seat>)",
    rf"{_NAME}'s (?:<key>|<ahead>|<behind>|dealing|turn|the|on|at|\d)",
    rf"<crib> <be> {_NAME}'s",
    rf"{_DOER}(?: <be>|,? who| ?=|,(?= the)| won the cut and)? "
    r"(?:the |\()?(?:<seat>|deals|dealt|dealing)",
    rf"{_NAME} (?:shuffled|(?:to|on) deal|(?:\(|(?:<be>|gets|got|with) (?:the |first )?)<crib>)",
    rf"{_DOER} (?:(?!laid)<plays>|<needs>|<be> (?:on |at |<ahead>|<behind>)|leading|winning)",
    rf"<seat> \({_NAME}\)",
    rf"(?m)^(?:opponent|opp): {_NAME}$",
    rf"(?m)^{_DOER} (?:<threw>|<keeps>|had|hand:) ",
    r"(?:<seat>|<crib>(?=[:?]| <passes>| was with)|dealt by|who dealt|\bd(?=:))"
    rf"(?: <be>| <passes>)*[ :=?>→-]+(?:my |the )?{_NAME}"
    r"(?=(?:'s| [a-z]+)? ?(?:$|[\n.,;(|]))",
)
"""Each of these shows that a word is a name."""
_TURN = rf"{_NAME}[ :|-]+(?:\d|[ajqk][cdhs]?\b)"
_SIX_CARDS = r"(?:[\dajqkt]\w{0,2}\W+){6}"
_HOLDER = (
    rf"{_NAME}(?:'s (?:hand|cards|six)| was dealt| is dealt| <holds>(?= {_SIX_CARDS}))"
    r"|<me>|<threw>|<keeps>|(?:<you> |^|\n)(?:<holds>|dealt)"
)
"""A name with a hand, or a sign that the typist has spoken first."""
_I_HOLD = r"(?:\bi(?:'ve| <be>)? (?:<holds>|get|dealt)|my (?:hand|cards)(?: <be>)?)"
_YOU_HOLD = r"<you> (?:<be> dealt|hand|cards|<holds>|<keeps>):? (?:\w\w?\W+){4}"
_YOU_PLAY = (
    r"(?<!when )(?<!if )(?<!'s )<you> (?:<be> )?(?:the |on |at )?(?:<deals>|<seat>|<plays>|\d\d)"
    r"|(?:gave|threw) <you>"
)
_OWN_NAME = (
    rf"{_NAME}(?= \((?:that's )?(?:me|myself)\))"
    rf"|(?:(?:^|\n)(?:my )?name:|my name is|\b(?:i|me) \((?=\w+\))) ?{_NAME}"
)
"""The typist's name in "Walt (me)", "Name: Walt" or "I (Walt)"."""
_STAKES = r"(?m)^\W?(?:the |my )?(?:<seat>|deal\b|dealt by|who dealt|score|final|result).*"
_MOST_NAMES = 10
_ALIKE = 0.75
"""How alike two words are when one is taken for a slip in typing the other."""


def _may_be_name(word: str) -> bool:
    is_cards = re.fullmatch("[ajqk]*|[atjqk][cdhs]", word)
    return word == "jack" or not ({word, word.removesuffix("s")} & VOCABULARY or is_cards)


def _unnamed(plain: str, pairs: list[tuple[str, str]]) -> list[str]:
    """Each word that stands for a player, in the order that they come."""
    names = {name for rule in _MENTIONS for name in pattern(rule).findall(plain)}
    turns = Counter(pattern(_TURN).findall(plain))
    repeated = {name for name, times in turns.items() if times > 1}
    sides = {side for pair in pairs if all(map(_is_side, pair)) for side in pair}
    opponents = {name for _, name in pattern(_VERSUS).findall(plain) if plain.count(name) > 1}
    names |= (repeated | sides | opponents) - {"jack"}
    return sorted(filter(_may_be_name, names), key=plain.find)[:_MOST_NAMES]


def _is_side(word: str) -> bool:
    return word_in("player", word) or _may_be_name(word)


class Names:
    """What one text calls its two players. `notes` says what had to be assumed."""

    def __init__(self, lines: list[str], typist: str = "", opponent: str = "") -> None:
        text, self.opponent, self.notes = "\n".join(lines), opponent, list[str]()
        self.who: dict[str, int] = {}
        for name, player in (folded(opponent).rstrip("."), THEM), (folded(typist), ME):
            for spelling in filter(None, [name, *filter(_may_be_name, name.split()[:1])]):
                if not pattern("<me>|<them>").fullmatch(spelling):
                    self.who.setdefault(spelling, player)
        plain = folded(text)
        pairs = [pair for rule in _SCORES for pair in pattern(rule).findall(plain)]
        self._settle_you(plain, pairs)
        known = " ".join(self.who).split()
        names = [name for name in _unnamed(plain, pairs) if name not in known]
        mine = "" if typist else self._typist(plain, pairs, names)
        as_typed = {folded(word): word for word in reversed(re.findall(r"\w+", text))}
        for name in names:
            self.who[name] = ME if name == mine else THEM
            typed = as_typed.get(name, name)
            self._note(typed, self.who[name])
            if name != mine:
                self.opponent = self.opponent or typed

    def _note(self, word: str, player: int) -> None:
        whom = "your opponent" if player == THEM else "the player whose hand is typed"
        self.notes.append(f'"{word}" in the text is taken to mean {whom}.')

    def _settle_you(self, plain: str, pairs: list[tuple[str, str]]) -> None:
        """A review calls the typist "You", but beside a lone "me" it can only be the opponent."""
        stakes = " ".join([*pattern(_STAKES).findall(plain), *map(" ".join, pairs)])
        in_stakes = word_in("you", stakes)
        if in_stakes:
            named = any(name in stakes for name, who in self.who.items() if who == THEM)
            is_opponent = word_in("me", stakes) and not word_in("them", stakes) and not named
        else:
            is_opponent = all(pattern(f"(?m)^{my} <key>").search(plain) for my in ("my", "your"))
        # A letter may be written to the opponent: "you dealt, and I had".
        is_letter = pattern(_I_HOLD).search(plain) and not pattern(_YOU_HOLD).search(plain)
        has_rival = any("you" in pair and not word_in("me", " ".join(pair)) for pair in pairs)
        has_rival |= word_in("them", stakes)
        if is_letter and not has_rival and pattern(_YOU_PLAY).search(plain):
            is_opponent = in_stakes = True
        self.you = self.who.get("you", THEM if is_opponent else ME)
        if in_stakes and "you" not in self.who:
            self._note("You", self.you)

    def _typist(self, plain: str, pairs: list[tuple[str, str]], names: list[str]) -> str:
        """The one name that is the typist's, if any. Every other is the opponent's."""
        for own in map("".join, pattern(_OWN_NAME).findall(plain)):
            if own in names:
                return own
        holder = pattern(_HOLDER).search(plain)
        if holder and holder[1] in names:
            return str(holder[1])
        in_a_score = any(pattern("<me>|<you>").fullmatch(side) for pair in pairs for side in pair)
        if in_a_score or pattern(r"\bi <plays>").search(plain):
            return ""
        if self.who:
            unlike = [name for name in names if not get_close_matches(name, self.who, 1, _ALIKE)]
            return unlike[0] if len(unlike) == 1 else ""
        for first, second in pattern(_VERSUS).findall(plain) + pairs:
            for name, other in (first, second), (second, first):
                if name in names and name != other and (other in names or word_in("them", other)):
                    return str(name)
        return ""

    def replaced(self, line: str) -> str:
        """The line with "me" or "them" for each name."""
        for name in sorted(self.who, key=len, reverse=True):
            # A name such as Jack is a card, unless it stands where only a name can.
            is_card = name in VOCABULARY or not _may_be_name(name)
            where = r"(?='s |: | play| led| deal| is| was| \d\d)" if is_card else r"(?!\w)"
            if pattern(_STAKES).match(folded(line)):
                where = r"(?!\w)"
            if name in folded(line) and not name.isdigit():
                rule = re.compile(rf"(?<!\w){re.escape(name)}{where}")
                line = _swapped(rule, ("me", "them")[self.who[name]], line)
        return _swapped(pattern("<you>"), "them", line) if self.you == THEM else line


def _swapped(rule: re.Pattern[str], word: str, line: str) -> str:
    for found in reversed(list(rule.finditer(folded(line)))):
        line = line[: found.start()] + word + line[found.end() :]
    return line
