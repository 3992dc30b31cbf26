"""Live play as a Python object. What it draws is tested in tests/browser."""

import json
from pathlib import Path

import pytest

import cribbage as cb
from cribbage.events import Dealt, NewDeal, Played, Scored, Shown
from cribbage.players import Hoyle, Random
from cribbage.widgets import Play


def click(play, action=None):
    """Do as the browser would, choosing the first cards allowed."""
    scene = play._scene
    cards = [str(cb.DECK[n]) for n in scene["legal"][: 1 + (scene["task"] == "throw")]]
    action = action or ("move" if cards else "next")
    play._answer(play, {"do": action, "at": len(scene["events"]), "cards": " ".join(cards)}, [])


@pytest.mark.slow
@pytest.mark.parametrize("dealer", [True, False])
def test_a_live_game_hides_their_cards_and_ends_in_a_review(dealer):
    play, secret = Play(Hoyle(), seed=987654321, dealer=dealer, scores=(70, 80)), set()
    while play.game.winner is None:
        start = max(n for n, event in enumerate(play.game.events) if isinstance(event, NewDeal))
        for event in play.game.events[start:]:
            if isinstance(event, Dealt) and event.player == int(dealer):
                secret = set(event.cards)
            elif isinstance(event, Played | Shown):
                secret -= {event.card} if isinstance(event, Played) else set(event.cards)
        sent = json.dumps(play._scene | {"events": play._scene["events"][start:]})
        assert not [card for card in secret if str(card) in sent]
        assert "987654321" not in json.dumps(play.get_state()) + play._html()
        click(play)
    review = cb.review(play.game, player=int(not dealer))
    assert play._scene["review"]["deals"] == review.deals.to_dict("records")
    assert "You against Hoyle, from 70-80" in review.title


def at_the_show():
    play = Play(Hoyle(), seed=2)
    while not isinstance(play.game.events[-1], Shown):
        click(play)
    return play


def test_the_show_is_counted_one_call_at_a_time():
    play, steps = at_the_show(), []
    while NewDeal(2, 1) not in play.game.events:
        steps.append(len(play.game.events))
        click(play)
    assert steps == list(range(steps[0], play.game.events.index(NewDeal(2, 1)) + 1))


def test_count_it_all_stops_at_the_end_of_the_hand():
    play = at_the_show()
    before = len(play.game.events)
    click(play, "count")
    assert {type(event) for event in play.game.events[before:]} == {Scored}
    counted = len(play.game.events)
    click(play)
    assert isinstance(play.game.events[counted], Shown)


def test_a_move_taken_back_and_made_again_gives_the_same_game():
    straight, broken = (Play(Random(), seed=5) for _ in range(2))
    for _ in range(40):
        before, moving = broken.game, bool(broken._scene["legal"])
        click(straight), click(broken)
        if moving:
            click(broken, "back")
            assert broken.game == before
            click(broken)
        assert broken.game == straight.game


def test_saving_and_resuming_at_every_click_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cribbage-game-1.json").write_text("mine")
    straight, broken = (Play(Hoyle(), seed=5, dealer=False) for _ in range(2))
    for number in range(2, 50):
        click(broken, "save")
        broken = Play.resume(f"cribbage-game-{number}.json")
        click(straight), click(broken)
        assert broken.game == straight.game
    assert NewDeal(3, 0) in broken.game.events
    with pytest.raises(FileExistsError):
        broken.save("cribbage-game-1.json")
    assert Path("cribbage-game-1.json").read_text() == "mine"


def test_an_opponent_that_fails_loses_nothing():
    class Flaky(Hoyle):
        def play(self, view):
            raise RuntimeError("no idea")

    play, sound = Play(Flaky(), seed=1), Play(Hoyle(), seed=1)
    click(play), click(sound)
    assert "RuntimeError: no idea" in play._scene["problem"]
    with pytest.raises(ValueError, match="give that opponent"):
        Play.resume(play.game)
    play.opponent = Hoyle()
    click(play)
    assert play.game.events[1:] == sound.game.events[1:] and "problem" not in play._scene


def test_late_and_illegal_clicks_change_nothing():
    play = Play(Hoyle(), seed=1)
    before = play.game
    play._answer(play, {"do": "move", "at": 1, "cards": str(before.events[3].cards[:2])}, [])
    play._answer(play, {"do": "move", "at": len(before.events), "cards": "5H"}, [])
    assert play.game == before and "must choose two" in play._scene["problem"]
