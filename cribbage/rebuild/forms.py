"""Solve the discard in each of the forms that deal five cards."""

from cribbage.data import Arrays
from cribbage.rebuild import discards
from cribbage.rules import FORMS


def rebuild() -> Arrays:
    """What `discards` holds for six cards, with each array's name led by its form's."""
    solved = {form.name: discards.rebuild(form) for form in FORMS[1:]}
    return {f"{game} {name}": solved[game][name] for game in solved for name in solved[game]}
