"""Every option's name, with its cost, its proposed payment and its effect."""

from msgspec import structs

from engine.names import counted, fold, listed
from engine.prompts import Prompt
from engine.wording import Label
from games.spacecorp import actions, scoring
from games.spacecorp.company import Company
from games.spacecorp.competition import pays_rival
from games.spacecorp.content import ACTIONS, EXPLORE, MARINERS, PRODUCE, RESEARCH, STARFARERS
from games.spacecorp.gains import WHEELS, printed_profit
from games.spacecorp.payment import Bill, Payment, best_payment
from games.spacecorp.state import NONE, YOU, SpaceCorp
from games.spacecorp.text import foresight, terms
from games.spacecorp.text.board import contract_line, site_facts, site_name
from games.spacecorp.text.terms import capital, card_name, joined


def spent(s: SpaceCorp, bill: Bill, payment: Payment) -> str:
    """The cards of a payment, each by the use that it is put to."""
    action, names = bill.means.action, []
    for card in (s.content.cards[number] for number in payment.cards):
        if card.edge or card.era < 0:
            names.append("⚡" * bool(card.edge) + card.name)
        else:
            value = f"×{card.times[action]}" if card.times[action] > 1 else card.adds[action]
            names.append(f"{'🔧' * card.infra}{ACTIONS[action].capitalize()} {value}")
    exposure = f"☢ −{payment.loss}T" if payment.loss else bill.radiation and "shielded"
    standing = bill.means.infra or bill.means.bonus or bill.means.times > 1
    cards = f"use {' + '.join(['infra'] * bool(standing) + names)}" if names else "no cards needed"
    return joined([cards, exposure], ", ")


def proposal(s: SpaceCorp, bill: Bill) -> str:
    return spent(s, bill, best_payment(bill))


def numbered(s: SpaceCorp, site: int) -> str:
    return f"{site_name(s, site)} ({site})" if site else site_name(s, site)


def _short(s: SpaceCorp, site: int) -> str:
    """A name that leaves room for another in a label, and stays unique."""
    name = site_name(s, site)
    return name if len(name) <= 24 else f"{terms.clip(name, 24)} ({site})"


def _move(company: Company, origin: int, site: int) -> Label:
    s, speed = company.s, actions.speeds(company, origin, site)[0]
    turns = company.trip_turns(speed)
    parts = [
        f"Cost {company.move_cost(origin, site)}: {proposal(s, company.move_bill(origin, site, speed))}",
        turns and counted(turns, "turn"),
        site == s.board.beyond and foresight.wins(s, foresight.by_beyond(s)),
        site_facts(company, site),
    ]
    whence = f" from {_short(s, origin)}" * (len(s.team_sites()) > 1)
    return Label(f"Move to {numbered(s, site)}{whence}", joined(parts))


def _build(company: Company, site: int) -> Label:
    s, kinds = company.s, company.affordable_bases(site)
    bill = max((company.build_bill(site, kind) for kind in kinds), key=lambda bill: bill.cost)
    sure = min((foresight.by_base(s, site, kind) for kind in kinds), key=len)
    parts = [f"Cost {bill.cost}: {proposal(s, bill)}", foresight.wins(s, sure) or "then choose the base"]
    return Label(f"Build at {numbered(s, site)}", joined(parts))


def _colonize(company: Company, site: int) -> Label:
    s, choices = company.s, company.colony_choices(site)
    parts = [
        f"{counted(company.colony_points(site), 'colony point')} here",
        f"choose a colony worth up to {max(s.content.colonies[colony].value for colony in choices)}",
        foresight.wins(s, min((foresight.by_colony(s, site, colony) for colony in choices), key=len)),
    ]
    return Label(f"Colonize {numbered(s, site)}", joined(parts))


def _produce(company: Company, sites: int) -> Label:
    s, profit = company.s, company.produce_profit(sites)
    parts = [
        capital(proposal(s, Bill(company.means(PRODUCE), sites))),
        foresight.wins(s, foresight.by_produce(s, profit)),
        (cut := actions.produce_cut(s, profit)) and f"the competition gains {cut}T",
        f"at {listed(site_name(s, site) for _, site in company.producers()[:sites])}",
    ]
    return Label(f"Produce {profit}T", joined(parts))


def action_label(company: Company, option: str) -> Label:
    s = company.s
    verb, *words = option.split(":")
    first, second, *_ = (*(int(word) for word in words if word.isdigit()), 0, 0)
    match verb:
        case "move":
            return _move(company, first, second)
        case "transport":
            name = f"Transport to {_short(s, second)} from {_short(s, first)}"
            return Label(name, "Free, and you still take your action")
        case "explore":
            return _explore(company, first, both="both" in words)
        case "build":
            return _build(company, first)
        case "colonize":
            return _colonize(company, first)
        case "produce":
            return _produce(company, first)
        case "genetics" | "revelation":
            return _wheel(company, verb, first)
        case "upgrade":
            card = s.content.cards[first]
            where = "into a free slot" if actions.blank_slot(s) else "you choose what it replaces"
            return Label(_unique(s, "Upgrade: ", first), f"{card.name} counts every turn from now on · {where}")
        case "special" | "edge":
            card, free = s.content.cards[first], " · free: you still take your action" * (verb == "edge")
            return Label(f"Play {'⚡' * (verb == 'edge')}{card.name}", capital(terms.power_of(s.content, card)) + free)
        case "research":
            return Label(
                "Research", f"Take {counted(actions.research_sizes(company)[0], 'card')} from the offers or the deck"
            )
    return Label("Pass", "Take no action this turn")


def _unique(s: SpaceCorp, prefix: str, number: int) -> str:
    """A card by its uses, or by its title if another in the hand would be typed the same."""
    card, cards = s.content.cards[number], s.content.cards
    twins = any(n != number and fold(terms.uses(cards[n])) == fold(terms.uses(card)) and cards[n].infra for n in s.hand)
    return prefix + (card.name if twins else terms.uses(card) or card.name)


def _explore(company: Company, site: int, *, both: bool) -> Label:
    s = company.s
    cost, printed = company.explore_cost(site, both=both) or 0, s.board.sites[site]
    if both:
        name, tiles = f"Explore all of {numbered(s, site)}", printed.primaries + printed.secondaries
    elif s.sites[site].explored:
        name, tiles = f"Explore secondaries of {numbered(s, site)}", printed.secondaries
    else:
        name, tiles = f"Explore {numbered(s, site)}", printed.primaries if s.era == STARFARERS else 1
    paid = proposal(s, Bill(company.means(EXPLORE), cost))
    return Label(name, f"Cost {cost}: {paid} · reveals {counted(tiles, 'discovery', 'discoveries')}")


def _wheel(company: Company, wheel: str, steps: int) -> Label:
    s, lap = company.s, company.rules.lap
    place = s.wheels[WHEELS.index(wheel)] + steps
    prize = terms.A_PRIZE[wheel] + " next era" * (s.era == MARINERS)
    effect = f"earns {prize}" if place >= lap else f"{place} of {lap} steps to {prize}"
    paid = proposal(s, Bill(company.means(ACTIONS.index(wheel)), steps))
    return Label(f"{wheel.capitalize()} +{steps}", f"{capital(paid)} · {effect}")


def choice_label(company: Company, prompt: Prompt, option: str) -> Label:
    """An option of any prompt but the action menu."""
    s, content = company.s, company.content
    if not option[0].isdigit():
        return _word_label(s, prompt, option)
    number = int(option.partition(".")[0])
    match prompt.key:
        case "pay":
            copy, card = int(option.partition(".")[2]), content.cards[number]
            return Label(f"{card.name}{f' ({copy})' * (copy > 1)}", card_name(card))
        case "research":
            card = content.cards[s.offers[number]]
            threat = pays_rival(s, s.offers[number]) and "would pay the competition 1T"
            power = capital(terms.power_of(content, card)) if card.edge or card.special else card.name
            return Label(f"{number + 1}. {card_name(card)}", joined([power, card.infra and "can be installed", threat]))
        case "research-size":
            return Label(f"Take {counted(number, 'card')}", capital(proposal(s, Bill(company.means(RESEARCH), number))))
        case "speed":
            origin, site = prompt.about
            bill, turns = company.move_bill(origin, site, number), company.trip_turns(number)
            name = f"Arrive in {counted(turns, 'turn')}" if turns else "Arrive at once"
            return Label(name, f"Move {bill.cost}: {proposal(s, bill)}")
        case "base":
            return _base(company, prompt.about, number)
        case "colony":
            colony, bill = content.colonies[number], company.colony_bill(prompt.about, number)
            profit = actions.colony_profit(s, prompt.about, number)
            name = f"{colony.name} (+{profit}T{' in all' * (profit != colony.value)})"
            paid = f"Build {bill.cost}: {proposal(s, bill)}" if bill.cost else "No cards needed"
            wins = foresight.wins(s, foresight.by_colony(s, prompt.about, number))
            return Label(name, joined([paid, f"worth {colony.value}, {terms.colony_text(colony)}", wins]))
        case "progress":
            progress, profit = content.progress[number], printed_profit(s, number)
            return Label(progress.name, joined([capital(terms.progress_text(progress)), profit and f"pays {profit}T"]))
        case "tile":
            tile = content.tiles[number]
            twins = len({fold(content.tiles[other].name) for other in s.tile_choice}) == 1
            return Label(tile.name + f" ({prompt.options.index(option) + 1})" * twins, capital(terms.tile_text(tile)))
        case "slot" | "lose-infra":
            held = s.infra[number]
            what = f"the printed Move {content.rules.printed_move}" if held == NONE else terms.uses(content.cards[held])
            printed = number == 0 and prompt.key == "lose-infra" and "The printed Move under it counts again"
            wins = foresight.wins(s, foresight.by_infra(s, number, prompt.about)) if prompt.key == "slot" else ""
            return Label(f"Slot {number + 1}: {what}", joined([printed, wins]))
        case "install":
            return Label(_unique(s, "Install ", number), content.cards[number].name)
        case "hack-order":
            order = ", then ".join(terms.rival_card_name(s.board, int(card)) for card in option.split("."))
            return Label(f"{prompt.options.index(option) + 1}. {order}")
        case "negotiations":
            return Label(f"Remove its team from contract {number + 1}", contract_line(s, number))
        case "home-base":
            base, made = company.bases[number], s.ground(number).production + company.bases[number].production
            alone = structs.replace(base, region_build=(0, 0, 0))  # home has its region to itself
            lasting = terms.lasting_text(alone, content.eras[s.era + 1], s.era + 1)
            produces = made and not base.exhausts and f"produces {made}"
            return Label(
                f"{base.name} from {site_name(s, number)}", capital(joined([produces, lasting]) or "no effect")
            )
    return Label(numbered(s, number), capital(site_facts(company, number)))


def _base(company: Company, site: int, kind: int) -> Label:
    s, base = company.s, company.types[kind]
    profit = actions.build_profit(company, site, kind)
    cheaper = base.discount and f"{base.discount} cheaper: {proposal(s, company.build_bill(site, kind))}"
    wins = foresight.wins(s, foresight.by_base(s, site, kind))
    detail = joined([terms.base_text(base, s.board, s.era), cheaper, wins])
    return Label(base.name + f" (+{profit}T)" * bool(profit), capital(detail))


def _word_label(s: SpaceCorp, prompt: Prompt, option: str) -> Label:
    rules = s.content.rules
    match option:
        case "standard":
            scale = " / ".join(map(str, rules.colony_bonus))
            return Label("Colony bonus", f"{scoring.standard_profit(s, YOU)}T now · {scale}T for 1, 2, 3… colonies")
        case "alternative":
            return Label(
                "Your HQ's option", f"{scoring.alternative_profit(s)}T now · {terms.final_text(s.my_hq.final)}"
            )
        case "go":
            return Label(f"Start at {site_name(s, prompt.about)}", "One team starts there and explores it for free")
        case "profit":
            return Label(f"Gain {rules.negotiations_profit}T")
    return {
        "stay": Label("Stay at home", "All your teams start at home"),
        "block": Label("Block it", "You can block only one Edge an era"),
        "allow": Label("Let it happen", "Keep the block for a worse one"),
        "done": Label("No more"),
        "new": Label("Start the next era", "You built no base, so you are given one"),
    }[option]
