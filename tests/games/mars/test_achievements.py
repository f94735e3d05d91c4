from engine.chance import Chance
from games.mars.content.cards.card import EventCard
from games.mars.content.catalogue import CARD_NAMED, CARDS, DECK
from games.mars.content.terms import TOP, VENUS
from games.mars.state import Mars
from games.mars.text.achievements import ACHIEVEMENTS


def met(**state):
    return {one.id for one in ACHIEVEMENTS if one.is_met(Mars(chance=Chance("1"), **state))}


def test_hoverlord_counts_floaters_across_cards_and_no_other_resource():
    dirigibles, habs, birds = (CARD_NAMED[name].number for name in ("Dirigibles", "Floating Habs", "Birds"))
    assert met(played={dirigibles: 4, habs: 3}) == {"hoverlord"}
    assert met(played={dirigibles: 4, habs: 2, birds: 9}) == set()


def test_venuphile_takes_seven_venus_tags():
    cards = [
        number for number in DECK if list(CARDS[number].tags) == [VENUS] and not isinstance(CARDS[number], EventCard)
    ]
    assert "venuphile" in met(played=dict.fromkeys(cards[:7], 0))
    assert "venuphile" not in met(played=dict.fromkeys(cards[:6], 0))


def test_the_classic_game_is_not_a_win_without_the_world_government():
    assert met(levels=list(TOP), world_government=False) == {"unaided"}
    assert met(levels=list(TOP), world_government=False, venus=False) == met(levels=list(TOP)) == set()
