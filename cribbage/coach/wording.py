"""Every phrase in a reason, but for the ideas. The browser is sent the same table.

A fact says how choice `a` is better than choice `b`: `x` and `y` are their figures, and `gap` is
the difference.
"""

_CUTS, _TIMES = "on {x} of cuts, against {y}", "{x} of the time, against {y}"
_WINS = "so you win {win_a} of games against {win_b}"

WORDING = {
    # The verdict.
    "idea": "{idea}: {rest}",
    "rather": "{verb} {a} rather than {b}",
    "changed": "{verb} {a}, though for points you would rather {verb} {b}",
    "card": "the {rank}",
    "list": "{some} or {last}",
    "no card": "go",
    "ten-card": "ten-card",
    "you": "you",
    "they": "they",
    # When there is nothing to weigh.
    "wins": "Play {a}: it pegs {x} and wins on the spot.",
    "forced": "play {a}: you have no other choice",
    "itself": "{verb}ing {a} is best",
    "either": "{verb} {a} or {b}: {why}",
    "usual": "for points you would rather {verb} {b}",
    "level": "they are as good as each other",
    "level-here": "at this score they are as good as each other",
    "mixed": "they are as good as each other, and best play mixes them so as to be hard to read",
    "safe": "the game is safe either way",
    "lost": "the game is all but lost either way",
    # The position.
    "dealing": "{who} are dealing from {due}",
    "due": "{who} are due to deal next from {due}",
    "behind": "{deal}, {holes} short of hole {hole} and so behind the course",
    "ahead": "{deal}, {holes} past hole {hole} and so ahead of the course",
    "on-course": "{deal}, which is just on course",
    "line": "{who} need {short} to get over the skunk line",
    "even": "the win is about as likely either way, and {line}",
    "nearly-safe": "the game is all but won; {line}",
    "nearly-lost": "the game is all but lost; {line}",
    "needs": "you need {need} and they need {other}, and {first} count first",
    "last-deal": "you need {need} and they need {other}; {first} count first, so {second} must "
    "peg out unless {first} fall short",
    "short": "you must peg {short} to go out with your hand; they need {other}, and {first} count "
    "first",
    "enough": "you count first and your hand will put you out, unless they peg {other}",
    "second": "your hand will put you out, but they need {other} and count first",
    "first-point": "nothing will be counted, as the first point pegged wins",
    "my-point": "nothing will be counted, as you are sure to peg 1 unless they peg {other} first",
    "their-point": "nothing will be counted, as they are sure to peg 1 unless you peg {need} first",
    # The chance that decides it there.
    "hand-out": "keeping {keep_a} counts the {points} you need " + _CUTS,
    "hand-course": "keeping {keep_a} counts the {points} you need to be on course " + _CUTS,
    "hand-reach": "keeping {keep_a} counts {points} or more " + _CUTS,
    "hand-sure": "keeping {keep_a} averages less, but counts {points} or more " + _CUTS,
    "crib-reach": "throwing {a} gives your crib {points} or more " + _TIMES,
    "crib-course": "throwing {a} holds their crib under the {points} they need to be on course "
    + _TIMES,
    "crib-held": "throwing {a} holds their crib under {points} points " + _TIMES,
    "race": "keeping {keep_a} pegs out first " + _TIMES,
    "pegging-here": "keeping {keep_a} pegs better here, so you win {x} of games against {y}",
    "out": "{a} lets you peg out " + _TIMES,
    "home": "{a} lets you peg enough to count out " + _TIMES,
    "their-out": "after {a} they peg out " + _TIMES,
    "their-home": "after {a} they peg enough to count out " + _TIMES,
    "offence": "{a} pegs you {gap} more points {when}, " + _WINS,
    "defence": "{a} gives them {gap} fewer points {when}, " + _WINS,
    "skunk": "{verb}ing {a} skunks them " + _TIMES,
    "skunked": "{verb}ing {a} gets you skunked " + _TIMES,
    "games": "{verb}ing {a} wins {x} of games, against {y}",
    "when-all": "in all",
    "when-now": "at once",
    "when-reply": "on their next card",
    "when-back": "with your next card",
    "when-go": "in goes and 31s",
    "when-later": "later in the play",
    # How a card does that, if no idea says.
    "how-reply": "guard against their {replies}",
    "how-back": "play for their {replies}",
    "how-go": "make the count {count}",
    # A part, in points.
    "hand": "keeping {keep_a} averages {gap} more points, and a cut of {cuts} makes it {most}",
    "your-crib": "throwing {a} puts {gap} more points in your crib",
    "their-crib": "throwing {a} gives their crib {gap} fewer points",
    "pegging": "keeping {keep_a} pegs {gap} points better",
    "now": "{a} pegs {gap} at once",
    "now-more": "{a} pegs {gap} more at once",
    "reply": "{a} gives {gap} fewer points to their next card, mostly to their {replies}",
    "back": "{a} sets up {gap} more points for you, mostly on their {replies}",
    "go": "{a} makes the count {count}, and gains {gap} points in goes and 31s",
    "later": "{a} leaves you {keep_a}, and that pegs {gap} points better later in the play",
    "slight": "{verb}ing {a} is {gap} points better in all",
    # What is given up for it.
    "price": "the price is {price}",
    "price-hand": "a smaller hand",
    "price-your-crib": "a smaller crib",
    "price-their-crib": "a bigger crib for them",
    "price-pegging": "weaker pegging",
    "price-now": "the points that you pass up",
    "price-reply": "more risk from their next card",
    "price-back": "less chance to score with your next card",
    "price-go": "less chance of the go",
    "price-later": "weaker cards for later",
}


def say(phrase: str, **blanks: object) -> str:
    """A phrase, with its blanks filled."""
    return WORDING[phrase].format(**blanks)
