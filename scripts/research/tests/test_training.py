import numpy as np
import pytest
from fit_weights import as_source
from training import Positions, fit_linear, fit_network

from minesweeper.solver.guessing import network

CHANCE = 0.5


def positions_scored_by(score, count=6_000):
    """Three guesses a position. Each position has some luck of its own, which must cancel."""
    random = np.random.default_rng(1)
    inputs = random.normal([5, 0], [2, 1], (3 * count, 2)).astype("f4")
    outcomes = CHANCE * (1 + score(*inputs.T)) + np.repeat(random.normal(0, 0.1, count), 3)
    return Positions(inputs, outcomes.astype("f4"), np.arange(0, 3 * count, 3))


def test_the_linear_fit_finds_the_weights_that_made_the_outcomes():
    positions = positions_scored_by(lambda a, b: 0.01 * (a - 5) - 0.03 * b)
    weights = fit_linear(positions, positions.inputs, 0)
    assert weights == pytest.approx([0.01, -0.03], rel=0.05)


def test_a_network_learns_a_curve_and_the_solver_reads_it_back(monkeypatch):
    positions = positions_scored_by(lambda a, b: 0.01 * (abs(a - 5) - abs(b) - 0.8))
    written = {}
    exec(as_source(np.zeros(0), fit_network(positions, 0, epochs=30, seed=1)), written)
    monkeypatch.setattr(network, "NETWORK", written["NETWORK"])
    monkeypatch.setattr(network, "layers", network.layers.__wrapped__)
    middle = network.correction([6, 0.5])
    assert network.correction([8, 0.5]) - middle == pytest.approx(0.02, abs=0.003)
    assert network.correction([2, -1.5]) - middle == pytest.approx(0.01, abs=0.003)
