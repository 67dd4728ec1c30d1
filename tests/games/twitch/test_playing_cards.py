import pytest

from benchmarks.margins import Rate
from ocky_core.chance import nth_shuffle
from ocky_core.errors import NotUnderstood
from ocky_core.parts import cards


def test_every_card_reads_back_as_written_or_shown_in_either_case():
    for card in [*cards.PACK, cards.JOKER]:
        for written in (cards.name(card), cards.name(card).lower(), cards.shown(card)):
            assert cards.read_card(written) == card
    assert cards.read_card("th") == cards.card_of(10, 1)


@pytest.mark.parametrize("word", ["", "H", "1H", "11S", "QX", "10"])
def test_what_is_no_card_is_refused(word):
    with pytest.raises(NotUnderstood, match="is not a card"):
        cards.read_card(word)


def test_each_shuffle_of_a_game_differs_and_keeps_the_pack():
    packs = {cards.shuffled(nth_shuffle(7, number)) for number in range(20)}
    assert len(packs) == 20
    assert {bytes(sorted(pack)) for pack in packs} == {cards.PACK}


def test_a_margin_is_wilsons_and_does_not_vanish_at_a_clean_sweep():
    assert str(Rate(50, 100)) == "50.0% ± 9.6% (50/100)"
    assert Rate(10, 10).margin == pytest.approx(0.2775, abs=1e-4)
