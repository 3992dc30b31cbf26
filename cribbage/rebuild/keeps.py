"""Rebuild the tables of keeps and leads from the shipped policy."""

import numpy as np

from cribbage.data import Arrays
from cribbage.rebuild.outcomes import outcomes
from cribbage.rebuild.pegging import skilled_priors
from cribbage.rules import Floats, Pegging, peg_points
from cribbage.solver import (
    ADD,
    COPIES,
    NO_CARD,
    POINTS,
    RANK,
    SIZE,
    SLIP,
    respond,
    shipped,
    weights_at,
)

_EVERY_KEEP = np.arange(SIZE[4])


def lead_weights() -> Floats:
    """The policy's weight for leading each of a keep's distinct ranks."""
    by_rank = np.pad(weights_at(0, _EVERY_KEEP), ((0, 0), (0, 1)))  # NO_CARD weighs nothing.
    return np.take_along_axis(by_rank, RANK[4, :, :4], axis=1)


def after_lead(lead: int, prior: Floats) -> tuple[Floats, Floats]:
    """By [pone's other three cards, reply]: the reply's chance, and the play's value to pone."""
    rests = np.arange(SIZE[3])
    unseen = 4 - COPIES[4][ADD[4, lead]]
    chance, after = np.zeros((2, SIZE[3], 13))
    for reply in range(13):
        play = Pegging().after(lead).after(reply)
        weight, values = respond(play, rests, prior, slip=0)
        best = values.max(axis=1, where=RANK[3, rests, :3] != NO_CARD, initial=-np.inf)
        chance[:, reply] = weight * unseen[:, reply]
        after[:, reply] = best - peg_points((lead, reply))
    return chance / chance.sum(axis=1, keepdims=True), np.where(chance > 0, after, 0)


def answers_to(lead: int, prior: Floats) -> Floats:
    """The worth to the dealer of answering a lead with each of a keep's distinct ranks."""
    return respond(Pegging().after(lead), _EVERY_KEEP, prior, SLIP)[1]


def openings(priors: Floats) -> Arrays:
    """Pone's leads, what follows each, and the dealer's answers."""
    chance, after = np.zeros((2, SIZE[4], 4, 13))
    for lead in range(13):
        keeps = ADD[4, lead]
        slots = (RANK[4, keeps] == lead).argmax(axis=1)
        chance[keeps, slots], after[keeps, slots] = after_lead(lead, priors[1])
    answers = np.stack([answers_to(lead, priors[0]) for lead in range(13)], axis=1)
    return {
        "answers": answers.astype(np.float16),
        "leads": lead_weights().astype(np.uint8),
        "replies": chance.astype(np.float16),
        "after": after.astype(np.float16),
    }


def rebuild() -> Arrays:
    """Exact sums over every pair of keeps and every line of the shipped policy.

    By [seat, keep]: `priors` is how often it is kept, and `values` what it pegs less what it gives.
    `pegged` has two such tables: the chance of each score for the keep, and for the other seat.
    By keep and each of its distinct ranks: `leads` is the policy's weight on it, `replies` each
    reply's chance, `after` pone's value given that reply, and `answers`, for each lead, its value
    to the dealer.
    """
    priors = skilled_priors()
    joint = outcomes(*shipped(), priors)
    return {
        "priors": priors,
        "values": (joint * POINTS[:, :32]).sum(axis=(2, 3)),
        "pegged": np.array([joint.sum(axis=3), joint.sum(axis=2)], np.float32),
        **openings(priors),
    }
