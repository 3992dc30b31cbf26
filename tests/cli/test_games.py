"""--game and --goal."""

import pytest

import cribbage as cb
from cribbage.cli import main


@pytest.fixture
def run(capsys):
    def run(command, status=0):
        assert main(command.split()) == status
        return "".join(capsys.readouterr())

    return run


def test_five_card_counts_three_or_a_crib_of_four(run):
    assert run("score 4H 6H JH 5H --game five-card").startswith("4H 6H JH with 5H scores 12:")
    assert run("score 4H 6H JH 5H --game five-card --crib").startswith("4H 6H JH 5H scores 7:")


@pytest.mark.parametrize("game", ["five-card", "three-player", "partners"])
@pytest.mark.parametrize("command", ["discard --opponent skilled", "advise --score 20-30"])
def test_each_form_ranks_its_throws_and_says_what_is_left_out(run, game, command):
    out = run(f"{command} 2C 5D 6H 8S 9C --pone --game {game}")
    best = cb.discards("2C 5D 6H 8S 9C", dealer=False, opponent="skilled", game=game).iloc[0]
    assert out.splitlines()[2].endswith(f"{best.expected:.2f}")
    assert "leaves out the pegging and the score" in out


def test_advice_to_61(run):
    assert run("advise A234QK --score 55*-50 --goal 61") == run("advise A234QK --score 115*-110")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("discard 25689", '--game "five-card", "three-player" or "partners"'),
        ("advise 25689 --pone", "--game"),
        ("advise 25689 --pone --game partners --starter K", "Drop --starter"),
        ("discard 25689 --game rummy", "no game 'rummy'"),
        ("advise A234QK --score 70*-50 --goal 61", "ends at 61"),
        ("advise A234QK --pone --goal 91", "--goal"),
    ],
)
def test_what_does_not_fit_gets_one_line(run, command, message):
    out = run(command, 2)
    assert message in out and out.count("\n") == 1
