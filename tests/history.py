"""A reader's history of games, as a backup that the progress page can restore."""

import json
import re

import cribbage as cb
from cribbage.widgets import pages

DAY = 24 * 60 * 60 * 1000
FIRST_DAY = 1_750_000_000_000

_GRADED = """([text, release]) => {
    const choices = choicesMade(load(text), 0).filter(({ mine }) => mine);
    const decisions = choices.map((c) => ({ ...c, ...judge(c.view, c.chose, WIN_ALONE) }));
    const tallied = tally(decisions);
    const made = tallied.mistakes.map((mistake) => {
        const { view, chose } = decisions[mistake.at];
        return { ...mistake, position: askedOf(view), chose: cardsText(chose) };
    });
    return [
        { kind: "costs", throws: [0, tallied.throws], play: [0, tallied.play] },
        { kind: "tally", release, ...tallied },
        { kind: "mistakes", stakes: WIN_ALONE, made },
    ];
}"""


def games(count, scores=(0, 0)):
    """Games in which the first player goes by the rules of thumb."""
    players = cb.players.Hoyle(), cb.players.Random()
    return [cb.play_game(*players, seed=seed, scores=scores) for seed in range(count)]


def backup(played, engine=None, copies=1, outdated=False):
    """The games, one a day, so many times over. With the page's `engine` they come graded:
    by this release or, if `outdated`, by another."""
    texts = [game.to_json() for game in played]
    release = int(re.findall(r"publish\((\d+)\)", pages._files()["widgets.js"])[-1])
    graded = (
        engine(_GRADED, [[text, release + outdated] for text in texts])
        if engine
        else [[]] * len(texts)
    )
    entries = []
    for day in range(copies * len(played)):
        at = day % len(played)
        result = {"seed": str(day), "time": FIRST_DAY + day * DAY, "won": played[at].winner == 0}
        own = [
            {"kind": "result", **result, "against": "Random"},
            {"kind": "game", "game": texts[at]},
        ]
        entries += [entry | {"id": f"game {day}"} for entry in own + graded[at]]
    return json.dumps({"format": "cribbage-backup", "version": 1, "entries": entries})
