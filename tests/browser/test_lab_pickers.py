"""A picker in a real JupyterLab, inside a box and wired to ordinary widgets."""

from playwright.sync_api import expect
from reader import button, note

import cribbage as cb
from cribbage.coach import with_pips

DEAL = "5C 5D 6H 7S JC KD"
WIRING = f"""
import ipywidgets
import cribbage as cb

class Mine(cb.widgets.DiscardPicker):
    pass

picker = Mine("AD 7D 8C 9D JD KH")
echo, reset = ipywidgets.Label(), ipywidgets.Button(description="Set from Python")

def report(change):
    echo.value = f"Python has {{picker.cards!r}}, {{picker.opponent}}"

def set_from_python(button):
    picker.cards, picker.dealer = "{DEAL}", False

picker.observe(report, ["cards", "opponent"])
reset.on_click(set_from_python)
ipywidgets.VBox([echo, reset, picker])
"""


def test_the_picker_and_python_change_each_other(lab):
    page = lab(WIRING)
    output = page.locator(".jp-OutputArea")
    box = output.get_by_role("textbox", name="Cards")

    output.get_by_role("button", name="king of hearts").click()
    output.get_by_role("button", name="five of hearts").click()
    expect(output).to_contain_text("Python has cards('AD 7D 8C 9D JD 5H'), random")
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(output).to_contain_text("Python has cards('AD 7D 8C 9D JD 5S'), random")
    box.clear()
    # Outside a text box, many of these letters are JupyterLab's shortcuts for editing cells.
    box.press_sequentially("two of clubs")
    box.press("Enter")
    output.get_by_role("button", name="Skilled").click()
    expect(output).to_contain_text("Python has cards('2C'), skilled")

    output.get_by_role("button", name="Set from Python").click()
    expect(box).to_have_value(DEAL)
    best = cb.discards(DEAL, dealer=False, opponent="skilled").iloc[0]
    expect(output.get_by_role("status")).to_contain_text(f"their crib {best.crib:.2f}")


def test_the_adviser_and_the_trainer_work_and_leave_the_address_alone(lab):
    position = {"dealer": True, "scores": (100, 104), "thrown": "JC KD", "played": "9H"}
    page = lab(
        f"import cribbage as cb\ncb.widgets.Adviser('{DEAL}', **{position})", "cb.widgets.Trainer()"
    )
    adviser, trainer = page.locator(".cb-adviser"), page.locator(".cb-trainer")
    expect(adviser.get_by_role("status")).to_contain_text("At 9, play", timeout=120_000)
    assert note(adviser) == with_pips(cb.advise(DEAL, **position).reason)
    assert "cards" not in page.url and "seat" not in page.url
    button(trainer, "Counting").click()
    button(trainer, "29").click()
    expect(trainer.get_by_role("status")).to_contain_text("and you said 29")
