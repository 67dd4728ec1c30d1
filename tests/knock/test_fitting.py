"""What is fitted on the PC is what the detector computes."""

import numpy as np
import pytest

from hardware.tools.recordings import through_circuit
from ocky_common.knock import network
from tests.knock.waves import knock, quiet
from tools.knock import acoustics
from tools.knock.training import train


def test_a_network_learns_and_scores_the_same_once_packed():
    random = np.random.default_rng(0)
    inputs = random.integers(0, 48, (8000, 30)).astype(np.uint8)
    truth = (np.abs(inputs[:, 3:4].astype(int) - inputs[:, 20:21]) < 14).astype(np.float32)
    fitted = train(lambda: (inputs, truth, np.ones_like(truth)), (12, 6), 30, 0.1, random, 0.5)
    packed, tried = fitted.packed(inputs), inputs[:200]
    scores = np.array([network.run(packed, row.tobytes())[0] for row in tried]) - network.EVEN
    assert scores == pytest.approx(fitted.scores(tried)[:, 0].clip(-128, 127), abs=4)
    assert np.mean((scores >= 0) == truth[:200, 0]) > 0.9


@pytest.mark.parametrize("hertz", [90, 1500])
def test_the_fittings_circuit_is_the_one_in_spice(hertz):
    volts = np.concatenate([quiet(0.02), knock(hertz, 1, seconds=0.08)])
    pin = through_circuit(volts)
    ours = acoustics.filtered(volts, acoustics.circuit(len(volts)))
    assert np.abs(pin - pin[0] - ours).max() < 0.05
