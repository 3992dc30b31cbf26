"""A hand with its crib, a keep's pegging, and a discard rule over every deal."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations

import numpy as np
import pytest
import slow
from pytest import approx

import cribbage as cb
from cribbage import events


@pytest.mark.parametrize(
    ("keep", "throw", "game"),
    [
        ("5C 5D 5H JS", "4S 6S", "six-card"),
        ("2S 3S 9S JS", "4S QS", "six-card"),
        ("7S 8S JS", "JH 5H", "five-card"),
        ("4D 5D 6D KD", "JS", "partners"),
    ],
)
def test_a_hand_and_its_crib_by_brute_force(keep, throw, game):
    keep, throw = keep.split(), throw.split()
    rest = [card for card in slow.DECK if card not in keep + throw]
    left = {*random.Random(1).sample(rest, 9), "5S", "7H", "8H", "AS", "KS", "TS"} & {*rest}
    totals = Counter(
        slow.show(keep, cut) + slow.show([*throw, *theirs], cut, crib=True)
        for cut in left
        for theirs in combinations(left - {cut}, 4 - len(throw))
    )
    found = cb.hand_and_crib(keep, throw, seen=sorted({*rest} - left), game=game)
    assert found.probabilities.tolist() == approx([totals[n] / totals.total() for n in range(59)])
    every = np.array(list(totals.elements()))
    figures = every.mean(), every.std(), (every >= 14).mean()
    assert (found.mean, found.std, found.at_least(14)) == approx(figures)


@pytest.mark.parametrize("opponent", ["random", "skilled"])
def test_a_hand_and_its_crib_have_the_mean_of_their_discard(opponent):
    best = cb.discards("4C 4D 5H 5S 6C 6D", dealer=True, opponent=opponent).iloc[0]
    found = cb.hand_and_crib(best.keep, best.throw, opponent=opponent)
    assert found.mean == approx(best.expected) and found.at_least(30) > 0


@pytest.mark.parametrize(("keep", "throw"), [("A23", "45"), ("A234", "5"), ("5555", "5K")])
def test_a_hand_and_a_crib_that_cannot_be(keep, throw):
    with pytest.raises(cb.CardError):
        cb.hand_and_crib(keep, throw)


class Keeper(cb.players.Solved):
    def discard(self, view):
        return view.hand[4:]


def their_keeps(mine, dealer, rng):
    """Keeps as the solution draws them: as often as they are kept, unless they hold my cards."""
    kept = cb.solver.keeps()["dealer_kept" if dealer else "pone_kept"]
    for ranks in rng.choices(kept.index, kept, k=3000):
        suits = {rank: rng.sample("CDHS", ranks.count(rank)) for rank in ranks}
        four = [rank + suit for rank in suits for suit in suits[rank]]
        if not any(card in mine for card in four):
            yield four


@pytest.mark.slow
@pytest.mark.parametrize(("keep", "dealer"), [("3C 4D 5H 6S", True), ("5C TD QH KS", False)])
def test_a_keeps_pegging_is_that_of_played_deals(keep, dealer):
    rng, order, pegged = random.Random(1), 1 if dealer else -1, np.zeros((900, 2))
    mine, rivals = keep.split(), their_keeps(keep, not dealer, rng)
    for seed, row in enumerate(pegged):
        other = next(rivals)
        spare = rng.sample([card for card in slow.DECK if card not in mine + other], 5)
        deal = *(other + spare[:2], mine + spare[2:4])[::order], spare[4]
        game = cb.play_game(Keeper(), Keeper(), seed=seed, scores=(100, 100), deals=[deal])
        for event in game.events:
            if isinstance(event, events.Shown):
                break
            if isinstance(event, events.Scored) and event.stage == "pegging":
                row[::order][event.player] += event.points
    for theirs, sample in enumerate(pegged.T):
        found = cb.pegging_value(keep, dealer=dealer, theirs=theirs)
        assert sample.mean() == approx(found.mean, abs=3 * found.std / 30)
        for n in range(16):  # 0.055 is Kolmogorov and Smirnov's bound at 1%
            assert (sample >= n).mean() == approx(found.at_least(n), abs=0.055)


@pytest.fixture(scope="module", params=[("six-card", False), ("five-card", True)], ids=str)
def some(request):
    """A sample of the rows of `all_deals`, with their game."""
    game, dealer = request.param
    deals = cb.all_deals(dealer=dealer, game=game)
    arrays = {
        name: a[:: len(a) // 4000] for name, a in vars(deals).items() if isinstance(a, np.ndarray)
    }
    return replace(deals, **arrays), game


@pytest.mark.slow
def test_a_rows_cards_can_be_scored(some):
    deals, game = some
    for row in range(0, len(deals.ways), 151):
        dealt = deals.deal(row)
        for column, pair in enumerate(combinations(dealt, 2)):
            keep, throw = deals.split(row, column)
            assert throw == pair and sorted(keep + throw) == list(dealt)
            assert (
                cb.score(keep, game=game).total
                == slow.show(str(keep).split())
                == deals.points[row, column]
            )
        assert deals.split(row)[1] == cb.discards(dealt, dealer=deals.dealer, game=game).throw[0]
    with pytest.raises(cb.CardError, match=r"cb\.DECK\[n\]"):
        cb.score(deals.cards[0, :4])


@pytest.mark.slow
def test_each_throws_pegging_is_the_advisers(some):
    deals, game = some
    if game == "five-card":
        with pytest.raises(ValueError, match="only for six-card"):
            deals.mean(deals.pegging, deals.best)
        return
    for seat in (deals, replace(deals, dealer=True)):
        for row, pegging in list(enumerate(seat.pegging))[::503]:
            table = cb.advise(seat.deal(row), dealer=seat.dealer).table
            by_throw = dict(zip(table.throw, table.pegging, strict=True))
            assert pegging == approx([by_throw[two] for two in combinations(seat.deal(row), 2)])


@pytest.mark.slow
def test_a_rule_is_shown_each_row_and_its_throw_is_found(some):
    deals, _ = some
    rng, asked = random.Random(1), []

    def rule(dealt):
        throw = rng.sample(dealt, 2)
        asked.append((dealt, throw))
        return rng.choice([throw, iter(throw), " ".join(map(str, throw))])

    columns = deals.choices(rule)
    assert len(asked) == len(columns)
    for row in range(0, len(columns), 23):
        dealt, throw = asked[row]
        assert list(dealt) == sorted(dealt)
        ours = [str(part) for part in (deals.deal(row), deals.split(row, columns[row])[1])]
        swaps = (str.maketrans("CDHS", "".join(suits)) for suits in permutations("CDHS"))
        swapped = [[set(part.translate(swap).split()) for part in ours] for swap in swaps]
        assert [set(map(str, dealt)), set(map(str, throw))] in swapped
    # The rows themselves favour clubs, which a rule must not be able to tell.
    top = Counter(dealt[-1].suit for dealt, _ in asked if dealt[-1].rank != dealt[-2].rank)
    assert [top[suit] / top.total() for suit in "CDHS"] == approx([0.25] * 4, abs=0.04)


@pytest.mark.slow
def test_a_rule_may_name_ranks_but_only_those_dealt(some):
    deals, _ = some
    columns = deals.choices(lambda dealt: [str(card)[0] for card in dealt[-2:]])
    assert (deals.thrown(columns) // 4 == deals.cards[:, -2:] // 4).all()
    for rule in (lambda d: d[:3], lambda d: [d[0], d[0]], lambda d: "K K", lambda d: None):
        with pytest.raises(cb.CardError, match=r"must choose|not a card"):
            deals.choices(rule)
