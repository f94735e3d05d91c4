"""The questions that Colonies asks, and the reasons for the answers."""

from engine.game import Advice
from engine.prompts import Prompt
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.benefits import benefits, price_of, units
from games.mars.content.cards.card import ColonyTile
from games.mars.content.catalogue import COLONY_TILES
from games.mars.content.terms import RESOURCE_IDS
from games.mars.rules.colonies import payable_fees, trade_incomes


def reject_tile(a: Appraisal, prompt: Prompt) -> Advice:
    worst = COLONY_TILES[min(map(int, prompt.options), key=a.trading.tile)]
    if worst.waits_for and a.s.colonies[worst.number].marker is None:
        return Advice(str(worst.number), f"{worst.name} pays nothing until you play a card that holds its resource.")
    return Advice(str(worst.number), f"Of these tiles, {worst.name} should pay you least over the game.")


def add_tile(a: Appraisal, prompt: Prompt) -> Advice:
    best = max(map(int, prompt.options), key=a.trading.tile)
    return Advice(str(best), f"Of the unused tiles, {COLONY_TILES[best].name} should pay you most over the game.")


def build(a: Appraisal, prompt: Prompt) -> Advice:
    best = COLONY_TILES[max(map(int, prompt.options), key=lambda tile: a.trading.colony(tile, a.now))]
    at_once, later = benefits(a, best.play, best), benefits(a, best.bonus, best)
    gives = [at_once and f"{at_once} now", later and f"{later}{price_of(best.bonus)} with each of your trades there"]
    if not any(gives):
        return Advice(str(best.number), f"No tile offers a colony more than {best.name}.")
    return Advice(str(best.number), f"A colony on {best.name} gives {', and '.join(filter(None, gives))}.")


def free_trade(a: Appraisal, prompt: Prompt) -> Advice:
    urgencies = a.trading.urgencies(0.0)
    best = COLONY_TILES[max(map(int, prompt.options), key=urgencies.__getitem__)]
    return Advice(str(best.number), f"{best.name} is the best tile to visit now: it pays {_pays(a, best)}.")


def fee(a: Appraisal, prompt: Prompt) -> Advice:
    resource = a.trading.cheapest_fee()
    paid = units(resource, payable_fees(a.s)[resource])
    return Advice(RESOURCE_IDS[resource], f"Of the fees that you can pay, you will miss {paid} least.")


def raise_marker(a: Appraisal, prompt: Prompt) -> Advice:
    tile = prompt.subject(ColonyTile)
    steps = _best_steps(a, tile)
    income = benefits(a, trade_incomes(a.s, tile.number)[steps], tile)
    return Advice(str(steps), f"Of the incomes within reach, {income} is worth most.")


def marker_up(a: Appraisal, prompt: Prompt) -> Advice:
    best = max(map(int, prompt.options), key=lambda tile: a.trading.shift(tile, 1))
    return Advice(str(best), f"No marker's next step adds more to a trade than {COLONY_TILES[best].name}'s.")


def marker_down(a: Appraisal, prompt: Prompt) -> Advice:
    best = max(map(int, prompt.options), key=lambda tile: a.trading.shift(tile, -1))
    return Advice(str(best), f"A step down costs you least on {COLONY_TILES[best].name}.")


def why_trade(a: Appraisal, tile: ColonyTile) -> str:
    resource = a.trading.cheapest_fee()
    paid = units(resource, payable_fees(a.s)[resource])
    timing = "waiting would gain too little" if a.left else "this is the last generation to trade"
    return f"For {paid}, a trade with {tile.name} pays {_pays(a, tile)}, and {timing}."


def _best_steps(a: Appraisal, tile: ColonyTile) -> int:
    incomes = trade_incomes(a.s, tile.number)
    return max(incomes, key=lambda steps: a.steps(incomes[steps], tile, a.now))


def _pays(a: Appraisal, tile: ColonyTile) -> str:
    income = benefits(a, trade_incomes(a.s, tile.number)[_best_steps(a, tile)], tile)
    bonus = "your colony bonus" if a.s.colonies[tile.number].built and benefits(a, tile.bonus, tile) else ""
    return " plus ".join(filter(None, (income, bonus))) or "nothing of use"
