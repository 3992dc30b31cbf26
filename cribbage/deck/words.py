"""The words of the notation, other than the names of cards. `grammar.py` puts them together.

The page is sent these tables, so a word that is added here is understood everywhere.
"""


def _table(**rows: str) -> dict[str, list[str]]:
    return {name.replace("_", " "): words.split(", ") for name, words in rows.items()}


_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = _SMALL.split() + [f"twenty-{units}" for units in _SMALL.split()[1:10]]
NUMBERS += ["thirty", "thirty-one"]
NUMBER_SPELLINGS = {
    name.replace("-", joint): number
    for number, name in enumerate(NUMBERS)
    for joint in ("-", " ", "")
}

WORDS = _table(
    # Players and seats
    me="me, i, i'm, im, own, my, mine, myself, we, us, our, ours, self",
    you="you, you're, youre, your, yours, u, ur",
    them="them, they, they're, their, theirs, he, him, his, she, her, hers, opponent, opponents, "
    "opp, opps, oppo, computer, computers, hes, shes, enemy, other player",
    dealer="dealer, dlr",
    deals="deal, deals, dealt, dealing, crib, box",
    pone="pone, non-dealer, non dealer, nondealer",
    be="am, is, are, was, were, has, have, had",
    yes="yes, true",
    no="no, not, false",
    # Calls in the play
    go="go, pass, passes, can't go, cannot go, can't play, cannot play",
    last="last, last card",
    pair="pair, pairs, paired",
    trips="pair royal, pairs royal, royal pair, three of a kind, 3 of a kind, trips, triple",
    quads="double pair royal, four of a kind, 4 of a kind, quads",
    run="run, straight",
    makes="for, is, makes, making, peg, pegs, pegged, pegging, scores, scored, gets, got, takes",
    points="point, points, pt, pts, hole, holes",
    lays="play, plays, played, lead, leads, led, lays, laid, replies, with",
    aside="says, say, said, then, count, new count, reset, restart, out, wins, win",
    # Scores
    needs="need, needs, needed, needing, want, wants",
    out="out, to go, to win, away, short, from home",
    ahead="won, win, wins, winning, lead, leads, led, leading, up, ahead",
    behind="lost, lose, loses, losing, loss, trail, trails, trailing, down, behind",
    level="all, each, both, tied, level, apiece",
    versus="v, vs, versus, against",
    filler="the, to, and, at, on, for, by, it, it's, of, in, into, card, now, still, as, what",
    # A number after one of these is no score.
    heading="game, round, table, match, week, day, night, board, leg, page, problem, puzzle, part, "
    "no, number, first, date, time, season, club, league, january, february, march, july, "
    "september, october, november, december, feb, mar, apr, jun, jul, aug, sep, oct, nov, dec",
)

KEYS = _table(
    title="title",
    opponent="opponent, against, opp, vs, versus",
    player="player, me",
    note="note, notes, comment, question, date, show, count, counts, counting, counted, hands, "
    "hand points, hand score, hand scores, pegging points, pegging score, pegged, scored, points",
    final_score="final score, final, result, end score, ending score, score after, new score, "
    "score at end, after",
    throw="throw, throws, threw, thrown, threw away, discard, discards, discarded, toss, tosses, "
    "tossed, to crib, to the crib, to box, in crib, crib cards, lay away, laid away, layaway",
    keep="keep, keeps, kept, held, hold, holds, holding",
    starter="starter, start card, cut, cuts, upcard, up card, turn, turned, turn up, turn-up, "
    "turnup, turned up, flip, flipped",
    play="play, plays, played, peg, pegging, lead, leads, led, sequence",
    crib="crib, box, crib points, crib score, crib count, crib scored, crib cards",
    dealer="dealer, deal, dealt by, who dealt, whose crib, pone, seat, position, role",
    score="score, scores, board, pegs, position, starting score, score before, start",
    hand="hand, cards, six, dealt, deal, had, got, showed, shows",
)
"""What a typed game's lines may start with. Where a word is under two keys, the value decides."""

TOLD = _table(
    # Near a hand, a throw or a starter
    holds="hand, cards, had, has, have, held, holds, holding, got, showed, shows, picked up",
    keeps="keep, keeps, kept, keeping, held, hold, holding, held onto, leaving, left with, "
    "hung on to, hung onto, held on to, saved, retained, stuck with, stayed with",
    gives="put, puts, putting, placed, gave, give, giving, sent, send, passed, laid, threw, "
    "throwing, tossing, discarding, chucked, dumped, pitched, boxed, ditched, dropped, "
    "crib, box, kitty",
    cuts="starter, start card, cut, cuts, cutting, upcard, up card, turn, turns, turned, turnup, "
    "flip, flips, flipped, deck, on top, top card, up came, reveals, revealed, appeared",
    chose="threw, tossed, discarded, gave, put, sent, chucked, dumped, pitched, ditched, laid, "
    "went, kept, held, chose, ended up, decided",
    crib="crib, box, kitty, deal",
    passes="belongs, belonged, goes, went, passed, passes, owner, to, with",
    # No article stands before one of these, so an "a" there is an ace.
    joins="and, for, to, in, on, up, was, then, go, when, but, so, with, from, into, which",
    # What might have been
    maybe="should, shouldn't, shoulda, should've, would, would've, instead of, rather than, if, "
    "wish, hoping, hoped, wanted, needed, thought about, thought of, considered, tempted, "
    "nearly, almost, whether, didn't want, don't want, not wanting, avoid, avoided",
    advice="says, never, optimal, best, better, recommended, suggested, option, alternative",
    # In the play, and after it
    plays="play, plays, played, lead, leads, led, lays, laid, replies, replied, answered, opened",
    matches="pair, pairs, paired, matched, matches, tripled, trips, another, same, one too",
    goes_on="left, last, with, went, go, pegging, playing, down, finish, finished",
    shows="hand, hands, crib, box, had, held, kept, keeping, threw, thrown, showed, shows, show, "
    "counted, score, heels, nibs, nobs, cut, starter",
    worth="for, makes, making, made, peg, pegs, pegged, scores, scored, scoring, gets, got, takes, "
    "took, count, total, of, plus",
    # Not a score, and not a name
    event="league, club, night, group, board, question, tournament",
    numbered="hand, deal, gm, rd, wk, of, aged, age, division, than, last, past",
    common="that, this, there, here, which, who, so, but, just, also, only, been, being, be, "
    "then, when, after, before, next, again, got, get, a, an, today, tonight, yesterday, monday, "
    "tuesday, wednesday, thursday, friday, saturday, sunday, won, favor, favour, one, let, "
    "unknown, or, always, often, even",
)
"""The words that matter in a deal that is told in sentences, besides those above."""
