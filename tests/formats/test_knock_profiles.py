"""Each version of the knock profile goes on hearing its table. Never remake a sample: add one."""

from pathlib import Path

import pytest

from ocky_common.knock.profile import Profile
from tests.knock.waves import knock, quiet, vowel, write
from tests.support.cli import ocky_json


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_kept_profile_hears_its_own_table_and_no_other(version, tmp_path):
    path = Path(__file__).parent / "knock" / f"version-{version}.txt"
    text = path.read_text()
    assert text.startswith(f"ocky-knock {version}\n") and Profile.from_text(text).to_text() == text
    sounds = knock(), knock(peak=600), knock(1500), knock(peak=200), knock(decay=0.09), vowel()
    [heard] = ocky_json("knock", write(tmp_path / "a.wav", quiet(1), *sounds), "--profile", path)
    assert heard["knocks"] == pytest.approx([1, 1.5], abs=0.002)
