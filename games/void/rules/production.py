"""What operational technologies and planets yield: revenue, and stock."""

from games.void.content.terms import PLANET, TECH
from games.void.rules import empire, resources, rewards
from games.void.rules.events import Generated, Mined, ObjectiveScored, Stocked
from games.void.state import Built, VoidState


def score_on_entry(s: VoidState, tech: Built) -> None:
    card = s.card(tech.card)
    with resources.drawing(s):
        symbol = next((drawn.symbol for drawn in resources.turn_over(s)), None)
        vp = empire.objective_vp(s, card) if symbol == card.symbol else 0
        s.vp += vp
        s.record(ObjectiveScored(tech.card, vp, symbol))


def gain_revenue(s: VoidState) -> None:
    vp, symbols = 0, []
    with resources.drawing(s):
        for tech in s.operational(TECH):
            card = s.card(tech.card)
            for drawn in resources.turn_over(s, s.constants.generate_draws):
                symbols.append(drawn.symbol)
                vp += empire.objective_vp(s, card) if drawn.symbol == card.symbol else 0
        s.vp += vp
        s.record(Generated(vp, tuple(symbols)))


def produce_on_entry(s: VoidState, planet: Built) -> None:
    with resources.drawing(s):
        cards, matches = _produce(s, planet, s.constants.planet_stock)
        s.record(Stocked(planet.card, cards, matches * s.constants.mine_vp))
    rewards.gain(s, s.card(planet.card).bonus, s.card(planet.card).name)


def mine(s: VoidState) -> None:
    with resources.drawing(s):
        produced = [_produce(s, planet, 1) for planet in s.operational(PLANET)]
        matches = sum(matches for _, matches in produced)
        s.record(Mined(sum(cards for cards, _ in produced), matches, matches * s.constants.mine_vp))


def _produce(s: VoidState, planet: Built, count: int) -> tuple[int, int]:
    """Draw stock and score its matches. Returns how many cards were drawn, and how many matched."""
    drawn = resources.draw_into(s, planet.stock, count)
    matches = sum(s.content.resources[card].symbol == s.card(planet.card).symbol for card in drawn)
    s.vp += matches * s.constants.mine_vp
    return len(drawn), matches
