"""The report card: its sums, what it opens, and how it is shown."""

import json
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from planted import Planted
from pytest import approx

import cribbage as cb
from cribbage.cli import main
from cribbage.coach.grade import grade_of, log_odds, win_rate_at
from cribbage.data import load
from cribbage.players import Expert, Greedy, Hoyle, Random
from cribbage.rebuild import grades

GAMES = Path(__file__).parents[1] / "games"
THROW = "dealer: them\nhand: 5H 5D 6C 7S QC KD\nthrow: {}"


class Marked(Random):
    name = "<b>$a$"


def short(a, b, seed):
    return cb.play_game(a, b, seed=seed, scores=(100, 100))


@pytest.fixture(scope="module")
def games():
    """Hoyle deals first in the even ones."""
    return [short(*[Hoyle(), Greedy()][:: (-1) ** seed], seed) for seed in range(4)]


@pytest.fixture(scope="module")
def card(games):
    return cb.report_card(games)


def test_the_decisions_are_those_of_one_players_reviews(games, card):
    assert card.name == "Hoyle"
    for number, game in enumerate(games, 1):
        own = cb.review(game, player="Hoyle").decisions.query("mine").reset_index(drop=True)
        rows = card.decisions.query(f"game == {number}").reset_index(drop=True)
        assert rows.drop(columns="game").equals(own)
        totals = card.games.loc[number]
        assert totals.throws == approx(own.query("kind == 'throw'").cost.sum())
        assert totals.play == approx(own.query("kind == 'play'").cost.sum())


def test_whose_card_it_is(games):
    assert cb.report_card(games[:1], player="Greedy").name == "Greedy"
    assert cb.report_card(games[:2], player=0).name == "Hoyle and Greedy"
    mixed = cb.report_card([games[0], THROW.format("6 7")])
    assert mixed.name == "You" and "Hoyle and Greedy, without You" in mixed.left_out[0]


def test_a_habit_is_its_mistakes_added_up():
    card = cb.report_card([short(Marked(), Hoyle(), seed) for seed in range(8)])
    habits, mistakes = card.habits, card.decisions.query("cost >= 0.001 or points >= 0.25")
    assert habits.cost.is_monotonic_decreasing and len(habits) > 3
    assert habits["count"].sum() == (mistakes.idea != "").sum()
    for _, habit in habits.iterrows():
        own = mistakes[mistakes.idea == habit.idea].cost
        assert (habit.cost, habit.worst) == (approx(own.sum()), own.idxmax())

    assert habits.index[0] in repr(card) and "See chapter" in repr(card)
    assert "<b>" not in card._repr_html_() and "&lt;b&gt;" in card._repr_html_()
    plt.close(cb.plots.report_card(card).figure)


@pytest.mark.slow
def test_a_planted_habit_comes_first():
    games = [cb.play_game(Planted("Passing up a fifteen"), Hoyle(), seed=n) for n in range(4)]
    assert cb.report_card(games).habits.index[0] == "Passing up a fifteen"


def test_a_few_games_or_a_few_right_choices_are_too_few(card):
    assert not card.enough and "too few games" in repr(card) and "Expert" not in repr(card)
    hands = [f"dealer: them\nhand: 5 5 {a} 6 7 K\nthrow: {a} K" for a in "A9TJQ"]
    throws = cb.report_card(hands)
    assert len(throws.games) == 5 and not throws.enough and throws.interval[0] < 0.25
    assert "Only throws" in throws.notes[0]


def test_a_grade_is_shown_on_the_ladder(card):
    cost, at_stake = load("grades")["graded"][list(grades.PLAYERS).index("Hoyle"), :4].T * 10
    games = card.games.assign(throws=cost, play=0.0, at_stake=at_stake).iloc[[0, 1, 2, 3] * 5]
    graded = cb.ReportCard("$Zoë$", card.decisions.iloc[:0], games, (), ())
    assert graded.enough and f"would win {100 * graded.win_rate:.0f} games in 100" in repr(graded)
    ax = cb.plots.report_card(graded)
    widths = [bar.get_width() for bar in ax.patches]
    assert widths == sorted([*graded.ladder, graded.win_rate], reverse=True)
    assert "Zoë" in ax.get_yticklabels()[widths.index(graded.win_rate)].get_text()
    plt.close(ax.figure)


def test_one_bad_file_is_named_and_loses_nothing(games, tmp_path, capsys):
    for number, game in zip((9, 10, 11), [*games[:2], games[0]], strict=True):
        (tmp_path / f"game-{number}.json").write_text(game.to_json())
    (tmp_path / "cut.json").write_text(games[2].to_json()[:300])
    (tmp_path / "typo.txt").write_text(THROW.format("6 8"))
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    card = cb.report_card([tmp_path, tmp_path / "gone.txt", 3])
    assert [Path(source).name for source in card.games.source] == ["game-9.json", "game-10.json"]
    named = [Path(line.split(": ")[0]).name for line in card.left_out]
    assert named == ["cut.json", "gone.txt", "Game 3", "typo.txt"]
    assert "1 repeat" in card.notes[0]

    assert main(["review", str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert "Hoyle: 2 games" in out and "cut.json" in err and "typo.txt" in err
    assert main(["review", *card.games.source, "--player", "Greedy"]) == 0
    assert "Greedy: 2 games" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_pages_backup_opens(encoding, tmp_path, capsys):
    backup = json.loads((GAMES / "backup-v1.json").read_bytes())
    (game,) = (entry["game"] for entry in backup["entries"] if entry["kind"] == "game")
    path = tmp_path / "backup.json"
    path.write_text(json.dumps(backup, indent=2, sort_keys=True), encoding)
    own = cb.review(game).decisions.query("mine")
    assert list(cb.report_card(path).decisions.cost) == list(own.cost)
    assert main(["review", str(path)]) == 0 and "You: 1 game" in capsys.readouterr().out


def backup_of(*games, version=1):
    """Each game is its seed, its time, and its entry's fields."""
    entries = [{"kind": "of a later release", "id": "0"}]
    for seed, time, fields in games:
        name = f"{seed} {time}"
        entries.append({"kind": "result", "id": name, "seed": seed, "time": time, "won": True})
        entries.append({"kind": "game", "id": name, **fields})
    return json.dumps({"format": "cribbage-backup", "version": version, "entries": entries})


def test_a_backup_counts_first_endings_at_their_own_stakes():
    first = {"game": THROW.format("6 7"), "stakes": {"skunk": 2, "skunked": 2}}
    again, bad = {"game": THROW.format("Q K")}, {"game": "{"}
    card = cb.report_card(backup_of(("1", 5, again), ("1", 4, first), ("2", 6, bad)))
    assert list(card.decisions.cost) == list(cb.review(first["game"], skunk=2).decisions.cost)
    assert len(card.left_out) == 1 and "game 2" in card.left_out[0]


@pytest.mark.parametrize(
    ("games", "options", "cause"),
    [
        ([], {}, "no game to grade"),
        (backup_of(), {}, "holds no finished game"),
        (backup_of(version=2), {}, "version 2"),
        (backup_of()[:-5], {}, "cut short"),
        (THROW.format("6 7"), {"player": 2}, "player must be"),
        (THROW.format("6 7"), {"player": 1}, "made no choice"),
        (THROW.format("6 7"), {"skunk": 0}, "^skunk is"),
    ],
)
def test_what_cannot_be_graded_is_refused(games, options, cause):
    with pytest.raises(ValueError, match=cause):
        cb.report_card(games, **options)


def test_review_sends_a_backup_to_the_report_card():
    with pytest.raises(cb.GameError, match="report_card"):
        cb.review(GAMES / "backup-v1.json")


def test_the_fit_is_fresh():
    stored = load("grades")
    for name, fitted in grades.fit(grades.trials_in(stored)).items():
        assert fitted == approx(stored[name], rel=1e-3)
    for row, player in enumerate(grades.PLAYERS.values()):
        played = list(grades.meetings(player, Expert(), range(8)))
        assert [game.winner == me for game, me in played] == stored["won"][row, :8].tolist()
        game, me = played[row]
        assert grades.costs(game, me) == approx(stored["graded"][row, row], abs=1e-4)
    # The fit's quick sums are the card's.
    totals = cb.report_card(game, player=me).games.loc[1]
    assert (totals.throws + totals.play, totals.at_stake) == approx(
        grades.costs(game, me), abs=1e-3
    )


@pytest.mark.parametrize("spread", [0.05, 0.2])
def test_the_doubt_covers_players_who_are_not_in_the_fit(spread):
    rng, shares, covered = np.random.default_rng(0), np.linspace(0.05, 0.6, 13), []
    for _ in range(200):
        fitted, new = log_odds(shares, 4, 1.3) + rng.normal(0, spread, (2, len(shares)))
        graded = [np.array([[share, 1]]) for share in shares]
        found = grades.fit(list(zip(win_rate_at(fitted), graded, strict=True)))
        covered.append(abs(new - log_odds(shares, *found["curve"])) <= found["doubt"])
    assert np.mean(covered) == approx(0.95, abs=0.015)


def test_the_interval_from_thirty_games_covers_the_real_rate():
    covered = []
    for won, graded in grades.trials_in(load("grades")):
        for sample in np.random.default_rng(1).choice(graded, (200, 30)):
            low, high = grade_of(*sample.T).interval
            covered.append(low <= won.mean() <= high)
    assert np.mean(covered) > 0.92
