"""The course of a generation, and of the game."""

from engine.prompts import Flow, pick_action, pick_one
from games.mars.content.terms import ENERGY, HEAT, MC, OCEANS, TRACK_IDS, TRACK_WITH_ID, TRACKS
from games.mars.rules import deck, setup, trading
from games.mars.rules import events as ev
from games.mars.rules.actions import convert_plants, take_action
from games.mars.rules.effects import government_ocean, raise_track
from games.mars.rules.legality import can_convert_plants
from games.mars.rules.moves import (
    ConvertPlants,
    Pass,
    parse_move,
)
from games.mars.rules.scoring import has_won
from games.mars.state import Mars, Phase

RESEARCH_CARDS = 4


def step(s: Mars) -> Flow[None]:
    """Play the step that `s.phase` calls for."""
    return _STEPS[s.phase](s)


def is_automa_step(s: Mars) -> bool:
    """Production and the World Government stand in for an automa's turn."""
    return s.phase is Phase.SOLAR


def is_over(s: Mars) -> bool:
    return s.phase is Phase.OVER


def _deal(s: Mars) -> Flow[None]:
    setup.deal(s)
    yield from ()


def _research(s: Mars) -> Flow[None]:
    s.drawn += deck.take_top(s, RESEARCH_CARDS)
    yield from deck.buy_some(s, "research")
    s.phase = Phase.ACTIONS


def _solar_phase(s: Mars) -> Flow[None]:
    _produce(s)
    if s.generation == s.generations:
        _offer_final_greeneries(s)
        return
    if s.world_government:
        yield from _world_government(s)
    if s.fleets:
        trading.colony_production(s)
    s.generation += 1
    s.phase = Phase.RESEARCH


def _produce(s: Mars) -> None:
    income = list(s.production)
    income[MC] = max(0, income[MC] + s.tr)  # a level's low TR may not cover negative production
    s.record(ev.Produced(s.stock[ENERGY], tuple(income)))
    s.stock[HEAT] += s.stock[ENERGY]
    s.stock[ENERGY] = 0
    for resource, amount in enumerate(income):
        s.stock[resource] += amount
    s.used_before = s.used if s.generation < s.generations else []
    s.used = []
    s.next_card, s.tr_raised = None, False


def _world_government(s: Mars) -> Flow[None]:
    unfinished = [TRACK_IDS[track] for track in TRACKS if s.steps_left(track)]
    if unfinished:
        track = TRACK_WITH_ID[(yield from pick_one("government", unfinished))]
        yield from government_ocean(s) if track is OCEANS else raise_track(s, track, 1, government=True)


def _offer_final_greeneries(s: Mars) -> None:
    s.phase = Phase.FINAL_GREENERIES if has_won(s) and can_convert_plants(s) else Phase.OVER


def _final_greenery(s: Mars) -> Flow[None]:
    """The result is already fixed, so these raise neither oxygen nor TR."""
    option = yield from pick_action([str(ConvertPlants()), str(Pass())], key="final-greenery")
    if parse_move(option) == Pass():
        s.phase = Phase.OVER
    else:
        yield from convert_plants(s, oxygen=False)
        _offer_final_greeneries(s)


_STEPS = {
    Phase.DEAL: _deal,
    Phase.OPENING: setup.opening,
    Phase.PRELUDES: setup.prelude,
    Phase.FIRST_ACTION: setup.first_action,
    Phase.RESEARCH: _research,
    Phase.ACTIONS: take_action,
    Phase.SOLAR: _solar_phase,
    Phase.FINAL_GREENERIES: _final_greenery,
}
