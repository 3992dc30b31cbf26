from functools import partial
from io import BytesIO, StringIO

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from pytest import approx

import cribbage as cb


@pytest.fixture
def ax():
    return plt.Figure().subplots()


def test_a_histogram_plots_chances(ax):
    assert cb.plots.histogram(cb.score_counts(), ax=ax) is ax
    assert [bar.get_height() for bar in ax.patches] == approx(list(cb.score_counts() / 12_994_800))


def test_curves_run_in_both_directions(ax):
    value = cb.hand_value("3C 4D 5H 5C", seen="2C JC")
    cb.plots.curves(value, ax=ax)
    cb.plots.curves(value, at_most=True, ax=ax)
    at_least, at_most = (line.get_ydata()[12] for line in ax.lines)
    assert (at_least, at_most) == approx((value.at_least(12), 1 - value.at_least(13)))


def test_a_heat_map_numbers_every_cell(ax):
    cb.plots.heat_map(cb.crib_table(), ax=ax)
    assert len(ax.texts) == 169
    assert ax.texts[4 * 13 + 4].get_text() == "9.0"


def test_discard_bars_are_labelled_with_their_keeps(ax):
    table = cb.discards("AD 7D 8C 9D JD KH", dealer=True)
    cb.plots.discards(table, "hand", ax=ax)
    assert [bar.get_width() for bar in ax.patches] == approx(list(table.hand))
    assert ax.get_yticklabels()[0].get_text() == "A♦ 7♦ 8♣ 9♦"


class Resigns:
    def discard(self, view):
        raise RuntimeError("I resign")


def test_ratings_are_drawn_best_first_with_their_intervals(ax):
    field = {"$_$": cb.players.Random(), "Hoyle": cb.players.Hoyle(), "Resigns": Resigns()}
    table = cb.tournament(field, games=40, seed=1, progress=False).table
    assert cb.plots.ratings(table, ax=ax) is ax
    ax.figure.draw_without_rendering()
    assert [label.get_text() for label in ax.get_yticklabels()] == ["Hoyle", "$_$", "Resigns"]
    assert ax.yaxis_inverted()
    assert [tier.get_text() for tier in ax.texts] == ["Tier 1", "Tier 2"]
    assert len(ax.containers) == 2
    for row, (dot, _, (bar,)) in enumerate(ax.containers):
        rating, low, high = table.iloc[row][["rating", "low", "high"]]
        assert list(dot.get_xydata().flat) == approx([rating, row])
        assert list(bar.get_segments()[0].flat) == approx([low, row, high, row])


def test_ratings_with_nobody_rated_list_the_names(ax):
    field = {"Hoyle": cb.players.Hoyle(), "Resigns": Resigns()}
    cb.plots.ratings(cb.tournament(field, games=2, seed=1, progress=False).table, ax=ax)
    assert (len(ax.get_yticklabels()), len(ax.containers)) == (2, 0)


def test_a_result_is_drawn_as_its_table_and_a_game_as_its_review():
    def drawn(plot, given):
        figure = plt.Figure()
        plot(given, ax=figure.subplots())
        figure.savefig(picture := BytesIO(), format="raw")
        return picture.getvalue()

    field = {"Random": cb.players.Random(), "Hoyle": cb.players.Hoyle()}
    result, advice = cb.tournament(field, games=4, seed=1), cb.advise("A49QKK", dealer=True)
    game = cb.play_game(*field.values(), seed=1, scores=(100, 100))
    assert drawn(cb.plots.ratings, result) == drawn(cb.plots.ratings, result.table)
    assert drawn(cb.plots.discards, advice) == drawn(cb.plots.discards, advice.table)
    assert drawn(cb.plots.review, game) == drawn(cb.plots.review, cb.review(game))


def test_a_reviews_key_is_boxed_and_clear_of_every_mistake():
    ax = cb.plots.review("dealer: them\nscore: 100-20\nhand: 5 5 6 7 Q K\nthrow: 5 5")
    ax.figure.canvas.draw()
    key, (number,) = ax.get_legend(), ax.texts
    assert [text.get_text() for text in key.get_texts()] == ["Mistake", "Worst, in order"]
    assert number.xy[1] > 0.99 and key.get_frame_on()
    assert key.get_window_extent().y0 > number.get_bbox_patch().get_window_extent().y1
    plt.close(ax.figure)


@pytest.mark.parametrize("text", ["$5 or $10", "$_$", "_me"])
@pytest.mark.parametrize("own_axes", [True, False])
def test_a_users_text_is_drawn_as_typed(text, own_axes):
    named = {text: pd.Series([1, 2]), "other": pd.Series([2, 1])}
    grid = pd.DataFrame([[1.0]], [text], [text])
    keeps = cb.discards("A49QKK", dealer=True).rename(columns={"hand": text})
    for times, draw in [
        (2, partial(cb.plots.histogram, named, log=True)),
        (2, partial(cb.plots.curves, named)),
        (5, partial(cb.plots.heat_map, grid, xlabel=text, ylabel=text)),
        (2, partial(cb.plots.discards, keeps, text)),
    ]:
        figure = draw(title=text, ax=plt.Figure().subplots() if own_axes else None).figure
        # With this setting an SVG holds plain text whole, and mathematics letter by letter.
        with plt.rc_context({"svg.fonttype": "none"}):
            figure.savefig(picture := StringIO(), format="svg")
        plt.close(figure)
        assert picture.getvalue().count(f"{text}</text>") == times
