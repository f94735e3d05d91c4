"""Every question other than the action menu."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from engine.game import Advice
from engine.names import listed
from engine.prompts import PickSome, Prompt
from games.mars.coach import colonies, opening, reasons
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.hand import Hand, cards_to_buy, prospect
from games.mars.coach.sites import bonus, prospects, site
from games.mars.coach.turn import Turn, use_worth
from games.mars.content import vocabulary as v
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.terms import (
    BONUS_STEPS,
    OCEANS,
    OXYGEN,
    RESOURCE_IDS,
    STEP,
    TRACK_IDS,
    TRACKS,
    Resource,
    Tile,
    Track,
)
from games.mars.rules.moves import (
    ConvertPlants,
)
from games.mars.rules.subjects import card_step, tile_step

Chooser: TypeAlias = Callable[[Appraisal, Prompt], Advice]


def _buy(a: Appraisal, prompt: Prompt) -> Advice:
    assert isinstance(prompt, PickSome)
    cards = [card for card, _ in cards_to_buy(a, a.s.drawn, prompt.most)]
    return Advice(tuple(str(card.number) for card in cards), reasons.purchase(a, cards))


def _buy_one(a: Appraisal, prompt: Prompt) -> Advice:
    cards = [card for card, _ in cards_to_buy(a, a.s.drawn, 1)]
    return Advice("buy" if cards else "discard", reasons.purchase(a, cards))


def _keep(a: Appraisal, prompt: Prompt) -> Advice:
    assert isinstance(prompt, PickSome)
    hand = Hand(a)
    kept = sorted(prompt.options, key=lambda o: -hand.keeping(prospect(a, CARDS[int(o)])))[: prompt.least]
    names = listed(CARDS[int(option)].name for option in kept)
    return Advice(tuple(kept), f"Of these, {names} should gain most over the cost of playing.")


def _worst_card(a: Appraisal, prompt: Prompt) -> Advice:
    hand = Hand(a)
    worst = hand.worst_first()[0]
    if prompt.key == "swap" and hand.keeping(worst) > a.card(a.now):
        return Advice("none", "Every card in your hand is worth more than an unknown one.")
    option = str(worst.card.number)
    reason = f"{worst.card.name} is the card in your hand that has least to offer."
    return Advice((option,) if isinstance(prompt, PickSome) else option, reason)


def _government(a: Appraisal, prompt: Prompt) -> Advice:
    w, f, hand = a.w, a.forecast, Hand(a)
    # Greeneries score, so oxygen is given away mainly when money is short.
    oxygen = w.government_oxygen + w.government_relief * (1 - f.safety) * f.gap[OXYGEN] / (f.government + 1)
    leaning = (w.government_temperature, oxygen, w.government_ocean, w.government_venus)

    def merit(track: Track) -> float:
        total = f.unplanned_need(track) * (f.saves[track] + leaning[track]) + f.gap[track] / 100
        total += w.government_unlock * hand.pull.get(track, 0.0) - hand.spoils[track]
        if wasted := BONUS_STEPS[track].get(a.s.levels[track] + STEP[track]):
            total -= w.government_bonus * a.bonus(wasted, a.now)
        return total

    best = max((track for track in TRACKS if TRACK_IDS[track] in prompt.options), key=merit)
    waiting = [p.card for p in hand.cards if p.expected > 0 and any(what is best for what, _ in p.lacks)]
    return Advice(TRACK_IDS[best], reasons.government(a, best, waiting))


def _government_ocean(a: Appraisal, prompt: Prompt) -> Advice:
    def merit(option: str) -> float:
        space = SPACE_NAMED[option]
        wasted = bonus(a, space, a.now) * (a.forecast.open[OCEANS] > 1)
        return prospects(a, Tile.OCEAN, space, site(a.s, space)) - wasted

    best = max(prompt.options, key=merit)
    return Advice(best, reasons.government_ocean(SPACE_NAMED[best], a.s.board))


def _space(a: Appraisal, prompt: Prompt) -> Advice:
    card, place = tile_step(prompt)
    best = max(prompt.options, key=lambda option: a.placing(place, SPACE_NAMED[option], card, a.now))
    return Advice(best, reasons.space(a, place.tile, SPACE_NAMED[best]))


def _claim(a: Appraisal, prompt: Prompt) -> Advice:
    return Advice(prompt.options[0], "Nobody competes for land in a solo game, so any space will do.")


def _holder(a: Appraisal, prompt: Prompt) -> Advice:
    adding = prompt.key == "add-to"
    best = (max if adding else min)(prompt.options, key=lambda option: a.token(CARDS[int(option)], a.now))
    return Advice(best, reasons.holder(CARDS[int(best)], adding=adding))


def _either(a: Appraisal, prompt: Prompt) -> Advice:
    card, either = card_step(prompt, v.Either)
    best = max(prompt.options, key=lambda option: a.steps(either.sides[int(option)], card, a.now))
    return Advice(best, reasons.side(a, either.sides[int(best)], card))


def _amount(a: Appraisal, prompt: Prompt) -> Advice:
    card, trade = card_step(prompt, v.Trade)
    best = max(prompt.options, key=lambda option: a.steps(trade.repeated(int(option)), card, a.now))
    return Advice(best, reasons.trade(a, trade, int(best), card))


def _copy(a: Appraisal, prompt: Prompt) -> Advice:
    best = max(prompt.options, key=lambda option: a.copied(CARDS[int(option)], a.now))
    return Advice(best, f"{CARDS[int(best)].name} has the production that is worth most from here on.")


def _reuse(a: Appraisal, prompt: Prompt) -> Advice:
    best = max(prompt.options, key=lambda option: use_worth(a, CARDS[int(option)]))
    return Advice(best, f"{CARDS[int(best)].name} has the action that is worth most a second time.")


def _final_greenery(a: Appraisal, prompt: Prompt) -> Advice:
    return Advice(str(ConvertPlants()), "Each last greenery is worth at least 1 more point.")


def _lowest_production(a: Appraisal, prompt: Prompt) -> Advice:
    card, _ = card_step(prompt, v.ProdLowest)
    rises = {option: v.Prod(Resource(RESOURCE_IDS.index(option)), 1) for option in prompt.options}
    best = max(rises, key=lambda option: a.steps([rises[option]], card, a.now))
    return Advice(best, reasons.side(a, [rises[best]], card))


def _heat_floaters(a: Appraisal, prompt: Prompt) -> Advice:
    return Advice(min(prompt.options, key=int), "Heat goes first, since floaters can have other uses.")


CHOOSERS: dict[str, Chooser] = {
    "action": lambda a, prompt: Turn(a, prompt.options).advice(),
    "final-greenery": _final_greenery,
    "pay": lambda a, prompt: Advice(prompt.suggested or {}, "The proposed way wastes least."),
    "opening-cards": opening.opening_cards,
    "research": _buy,
    "buy": _buy_one,
    "keep": _keep,
    "discard": _worst_card,
    "swap": _worst_card,
    "sell": _worst_card,
    "government": _government,
    "government-ocean": _government_ocean,
    **{f"{tile}-space": _space for tile in ("ocean", "greenery", "city", "special")},
    "claim-space": _claim,
    "add-to": _holder,
    "take-from": _holder,
    "either": _either,
    "amount": _amount,
    "copy": _copy,
    "reuse": _reuse,
    "lowest-production": _lowest_production,
    "heat-floaters": _heat_floaters,
    "keep-preludes": opening.keep_preludes,
    "prelude": opening.next_prelude,
    "drawn-prelude": opening.drawn_prelude,
    "play-now": opening.play_now,
    "reject-colony-tile": colonies.reject_tile,
    "add-colony-tile": colonies.add_tile,
    "build-colony": colonies.build,
    "free-trade": colonies.free_trade,
    "trade-fee": colonies.fee,
    "trade-steps": colonies.raise_marker,
    "marker-up": colonies.marker_up,
    "marker-down": colonies.marker_down,
}
