"""Every option's name, with its cost, its proposed payment and its effect."""

from collections import Counter
from string import ascii_uppercase
from typing import assert_never

from engine.names import capital, clip, counted, fold, listed
from engine.prompts import Prompt
from engine.wording import Label
from games.spacecorp.content.model import ACTIONS, HOME, MARINERS, PRODUCE, RESEARCH, STARFARERS
from games.spacecorp.rules import actions, scoring
from games.spacecorp.rules.company import Company
from games.spacecorp.rules.competition import pays_rival
from games.spacecorp.rules.eras import legacy_production
from games.spacecorp.rules.forecast import forecast
from games.spacecorp.rules.gains import WHEELS, printed_profit, progress_choices
from games.spacecorp.rules.moves import (
    Advance,
    Build,
    Colonize,
    Explore,
    Hold,
    Move,
    MoveTeam,
    Pass,
    PlayEdge,
    PlaySpecial,
    Produce,
    Research,
    Transport,
    Upgrade,
    parse_card_copy,
    parse_draw_order,
    parse_move,
)
from games.spacecorp.rules.payment import Bill, Payment, best_payment
from games.spacecorp.rules.subjects import Trip
from games.spacecorp.state import NONE, YOU, SpaceCorp
from games.spacecorp.text import forecasts, terms
from games.spacecorp.text.board import TEAM_MARKS, base_effect, contract_line, progress_effect, site_facts, site_name
from games.spacecorp.text.terms import card_name, joined

DETAIL_ROOM = 100


def spent(s: SpaceCorp, bill: Bill, payment: Payment, *, brief: bool = False) -> str:
    """The cards of a payment, whole, or in brief by the use that each is put to."""
    action, names = bill.means.action, []
    for card in (s.content.cards[number] for number in payment.cards):
        if card.edge or card.era < 0:
            names.append(terms.card_mark(card) + card.name)
        elif brief:
            value = f"×{card.times[action]}" if card.times[action] > 1 else card.adds[action]
            names.append(f"{terms.card_mark(card)}{ACTIONS[action].capitalize()} {value}")
        else:
            names.append(card_name(card, shields=False))
    exposure = f"☢ −{payment.loss}T" if payment.loss else bill.radiation and "shielded"
    standing = bill.means.infra or bill.means.bonus or bill.means.times > 1
    names = [f"{name} ({n} cards)" if n > 1 else name for name, n in Counter(names).items()]
    sources = ["infra", *names] if standing else names
    cards = f"use {' + '.join(sources)}" if names else "no cards needed"
    if payment.bought:  # first, so that a long detail cannot lose it
        cards = f"pay {payment.bought}T + {' + '.join(sources)}" if sources else f"pay {payment.bought}T"
    return joined([cards, exposure], ", ")


def proposal(s: SpaceCorp, bill: Bill, *, brief: bool = False) -> str:
    return spent(s, bill, best_payment(bill), brief=brief)


def fitted(detail: str) -> str:
    """A detail that is too long loses whole phrases from its end, where the least important are."""
    if len(detail) <= DETAIL_ROOM:
        return detail
    cut = max(detail.rfind(gap, 0, DETAIL_ROOM) for gap in (" · ", ", "))
    return f"{detail[:cut]}…" if cut > DETAIL_ROOM // 2 else clip(detail, DETAIL_ROOM)


def label(s: SpaceCorp, prompt: Prompt, option: str) -> Label:
    """At full length. Whatever the option, the contracts that it wins and an ending that it brings come first."""
    company = Company(s)
    plain = move_label(company, parse_move(option)) if prompt.key == "action" else choice_label(company, prompt, option)
    return Label(plain.name, joined([forecasts.summary(s, forecast(s, prompt, option)), plain.detail]), plain.group)


def numbered(s: SpaceCorp, site: int) -> str:
    return f"{site_name(s, site)} ({site})" if site in s.board.places else site_name(s, site)


def _short(s: SpaceCorp, site: int) -> str:
    """A name that leaves room for another in a label, and stays unique."""
    name = site_name(s, site)
    return name if len(name) <= 24 else f"{clip(name, 24)} ({site})"


def _counts_for(s: SpaceCorp, site: int) -> str:
    """The open contracts that ask for this site in particular, by its number, its region or the Beyond marker."""
    if site == HOME or s.sites[site].base != NONE:
        return ""
    region_of, rows = s.board.region_of, []
    for row, contract in enumerate(s.contracts):
        wanted = s.terms(contract)
        if site == s.board.beyond:
            counts = wanted.beyond
        elif wanted.needs == "regions":
            counts = all(region_of[held] != region_of[site] for held in s.bases_of(YOU))
        else:
            counts = site in wanted.sites
        if counts and contract.holder == NONE:
            rows.append(f"📜{row + 1}")
    return " ".join(rows)


def _team(s: SpaceCorp, site: int) -> str:
    marks = [TEAM_MARKS[team] for team in s.idle_teams() if s.teams[team].site == site]
    return f"{'Teams' if len(marks) > 1 else 'Team'} {listed(marks)} at {_short(s, site)}"


def _move(company: Company, origin: int, site: int) -> Label:
    s, speed = company.s, actions.speeds(company, origin, site)[0]
    turns, bill = company.trip_turns(speed), company.trip_bill(origin, site, speed)
    cost = f"Cost {company.move_cost(origin, site)}"
    rest = joined([turns and counted(turns, "turn"), _counts_for(s, site), site_facts(company, site, brief=True)])
    detail = joined([f"{cost}: {proposal(s, bill)}", rest])
    if len(detail) > DETAIL_ROOM:
        detail = joined([f"{cost}: {proposal(s, bill, brief=True)}", rest])
    whence = f" from {_short(s, origin)}" if len(s.team_sites()) > 1 else ""
    return Label(f"Move to {numbered(s, site)}{whence}", detail, _team(s, origin))


def _build(company: Company, site: int) -> Label:
    s, kinds = company.s, company.affordable_bases(site)
    bill = max((company.build_bill(site, kind) for kind in kinds), key=lambda bill: bill.cost)
    then = "then choose the base" if len(kinds) > 1 else f"{company.types[kinds[0]].name} base"
    if (tiles := len(s.plots(site))) > 1:
        then = f"then choose a base for each of its {tiles} tiles"
    return Label(f"Build at {numbered(s, site)}", f"Cost {bill.cost}: {proposal(s, bill)} · {then}")


def _colonize(company: Company, site: int) -> Label:
    s, choices = company.s, company.colony_choices(site)
    points = f"{counted(company.colony_points(site), 'colony point')} here"
    if len(choices) > 1:
        then = f"choose a colony worth up to {max(s.content.colonies[colony].value for colony in choices)}"
    else:  # nothing more will be asked
        then = f"{s.content.colonies[choices[0]].name}: {colony_payment(company, site, choices[0])}"
    return Label(f"Colonize {numbered(s, site)}", joined([points, then]))


def colony_payment(company: Company, site: int, colony: int) -> str:
    bill, fee = company.colony_bill(site, colony), company.colony_fee(site, colony)
    parts = [fee and f"pay {fee}T", bill.cost and f"Build {bill.cost}, {proposal(company.s, bill)}"]
    return joined(parts, " and ") or "no cards needed"


def card_letters(prompt: Prompt) -> dict[int, str]:
    """A letter for each card seen by a Hack, in the order in which they lie."""
    return dict(zip(dict.fromkeys(parse_draw_order(prompt.options[0])), ascii_uppercase, strict=False))


def _produce(company: Company, sites: int) -> Label:
    s, profit = company.s, company.produce_profit(sites)
    parts = [
        capital(proposal(s, Bill(company.means(PRODUCE), sites))),
        (cut := actions.produce_cut(s, profit)) and f"the competition gains {cut}T",
        f"at {listed(dict.fromkeys(site_name(s, site) for _, site in company.producers()[:sites]))}",
    ]
    return Label(f"Produce {profit}T", joined(parts))


def move_label(company: Company, move: Move) -> Label:
    """An option of the action menu."""
    s = company.s
    match move:
        case MoveTeam(origin, site):
            return _move(company, origin, site)
        case Transport(origin, site):
            name = f"Transport to {_short(s, site)} from {_short(s, origin)}"
            at_once = s.turn.acted or s.my_hq.turn.transport_first
            detail = "Free" if at_once else "Free: it follows your action, which that team cannot take"
            return Label(name, detail, _team(s, origin))
        case Explore(site, both):
            return _explore(company, site, both=both)
        case Build(site):
            return _build(company, site)
        case Colonize(site):
            return _colonize(company, site)
        case Produce(sites):
            return _produce(company, sites)
        case Advance(wheel, steps):
            return _wheel(company, wheel, steps)
        case Upgrade(number):
            card = s.content.cards[number]
            where = "into a blank slot" if actions.blank_slot(s) else "you choose what it replaces"
            return Label(infra_name(s, "Upgrade: ", number), f"{card.name} counts every turn from now on · {where}")
        case PlaySpecial(number):
            card = s.content.cards[number]
            return Label(f"Play {card.name}", capital(terms.power_of(s.content, card)))
        case PlayEdge(number):
            card = s.content.cards[number]
            power = capital(terms.power_of(s.content, card))
            return Label(
                f"Play ⚡{card.name}", joined([power, not s.turn.acted and "free: you still take your action"])
            )
        case Research():
            cards = counted(actions.research_sizes(company)[0], "card")
            return Label("Research", f"Take {cards} from the offers or the deck")
        case Pass():
            return Label("End turn") if s.turn.acted else Label("Pass", "Take no action this turn")
        case Hold():
            return Label("Keep turn open", "To play an Edge or choose a transport after your action")
        case _:
            assert_never(move)


def infra_name(s: SpaceCorp, prefix: str, number: int) -> str:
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
    paid = proposal(s, company.explore_bill(site, both=both))
    return Label(name, f"Cost {cost}: {paid} · reveals {counted(tiles, 'discovery', 'discoveries')}")


def _wheel(company: Company, wheel: str, steps: int) -> Label:
    s, lap = company.s, company.rules.lap
    place = s.wheels[WHEELS.index(wheel)] + steps
    prize = f"{terms.A_PRIZE[wheel]} next era" if s.era == MARINERS else terms.A_PRIZE[wheel]
    effect = f"earns {prize}" if place >= lap else f"{place} of {lap} steps to {prize}"
    if s.era == MARINERS and (s.adaptation_due or s.era == s.last_era):
        effect = "a lap earns nothing in this era"
        if s.adaptation_due:
            effect += ": an Adaptation is already due"
    elif s.era != MARINERS and not progress_choices(s, wheel):
        effect = effect.replace(prize, f"{company.rules.no_card_profit}T, as no {terms.PRIZES[wheel]} is left")
    paid = proposal(s, Bill(company.means(ACTIONS.index(wheel)), steps))
    return Label(f"{wheel.capitalize()} +{steps}", f"{capital(paid)} · {effect}")


def choice_label(company: Company, prompt: Prompt, option: str) -> Label:
    """An option of any prompt but the action menu."""
    s, content = company.s, company.content
    if prompt.key == "pay":
        number, copy = parse_card_copy(option)
        card = content.cards[number]
        return Label(f"{card.name} ({copy})" if copy > 1 else card.name, card_name(card))
    if prompt.key == "hack-order":
        return Label(" → ".join(card_letters(prompt)[card] for card in parse_draw_order(option)))
    if prompt.key == "colony-point":
        site = prompt.subject(int)
        bill = Bill(company.build_means(site), company.colony_point_cost(site))
        by_build = Label(f"Build {bill.cost}", capital(proposal(s, bill)))
        return by_build if option == "build" else Label(f"Pay {company.rules.colony_point_fee}T", "Keep your cards")
    if not option.isdigit():
        return _word_label(s, prompt, option)
    number = int(option)
    match prompt.key:
        case "research":
            card = content.cards[s.offers[number]]
            threat = pays_rival(s, s.offers[number]) and "may pay the competition 1T if left"
            power = capital(terms.power_of(content, card)) if card.edge or card.special else card.name
            return Label(f"{number + 1}. {card_name(card)}", joined([power, card.infra and "can be installed", threat]))
        case "research-size":
            return Label(f"Take {counted(number, 'card')}", capital(proposal(s, Bill(company.means(RESEARCH), number))))
        case "speed":
            origin, site = prompt.subject(Trip)
            bill, turns = company.trip_bill(origin, site, number), company.trip_turns(number)
            name = f"Arrive in {counted(turns, 'turn')}" if turns else "Arrive at once"
            return Label(name, f"Move {bill.cost}: {proposal(s, bill)}")
        case "base" | "next-base":
            return _base(company, prompt.subject(int), number)
        case "colony":
            return _colony(company, prompt.subject(int), number)
        case "progress":
            profit, effect = printed_profit(s, number), capital(progress_effect(s, number))
            return Label(content.progress[number].name, joined([effect, profit and f"pays {profit}T"]))
        case "tile":
            tile = terms.usable_tile(content.tiles[number], s.my_hq)
            twins = len({fold(content.tiles[other].name) for other in s.tile_choice}) == 1
            name = f"{tile.name} ({prompt.options.index(option) + 1})" if twins else tile.name
            return Label(name, capital(terms.tile_text(tile)))
        case "slot" | "lose-infra":
            return Label(f"Slot {number + 1}: {slot_content(s, number)}", slot_loss(s, prompt.key, number))
        case "install":
            return Label(infra_name(s, "Install ", number), content.cards[number].name)
        case "negotiations":
            return Label(f"Remove its team from contract {number + 1}", contract_line(s, number))
        case "home-base":
            whence = f"from {site_name(s, number)}" if number else "already in the slot"
            return Label(f"{company.bases[number].name} {whence}", f"Produces {legacy_production(company, number)}T")
    return Label(numbered(s, number), capital(site_facts(company, number)))


def slot_content(s: SpaceCorp, slot: int) -> str:
    held = s.infra[slot]
    return f"the printed Move {s.content.rules.printed_move}" if held == NONE else terms.uses(s.content.cards[held])


def slot_loss(s: SpaceCorp, key: str, slot: int) -> str:
    if key == "lose-infra":
        return "" if slot else "The printed Move under it counts again"
    if s.infra[slot] == NONE:
        return "It counts again if the card is lost"
    return "It returns to your hand" if s.content.cards[s.infra[slot]].era == s.era else "It leaves play"


def _base(company: Company, site: int, kind: int) -> Label:
    s, base = company.s, company.types[kind]
    profit = actions.build_profit(company, site, kind)
    discount = base.discount * (s.sites[site].base == NONE)
    cheaper = discount and f"{discount} cheaper: {proposal(s, company.build_bill(site, kind))}"
    detail = joined([cheaper, base_effect(s, base)])
    return Label(f"{base.name} (+{profit}T)" if profit else base.name, capital(detail))


def colony_price(company: Company, site: int, colony: int) -> str:
    build, fee = company.colony_bill(site, colony).cost, company.colony_fee(site, colony)
    price = joined([build and f"Build {build}", fee and f"{fee}T"], " and ")
    return f"Costs {price}" if price else "No cards needed"


def _colony(company: Company, site: int, number: int) -> Label:
    s = company.s
    colony, paid = terms.usable(s.content.colonies[number], s.my_hq), colony_price(company, site, number)
    profit = actions.colony_profit(s, site, number)
    gain = f"+{profit}T" if profit == colony.value else f"+{profit}T in all"
    return Label(f"{colony.name} ({gain})", f"{paid} · worth {colony.value}, {terms.colony_text(colony)}")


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
            return Label(
                f"Start at {site_name(s, prompt.subject(int))}", "One team starts there and explores it for free"
            )
        case "profit":
            return Label(f"Gain {rules.negotiations_profit}T")
    return {
        "stay": Label("Stay at home", "All your teams start at home"),
        "block": Label("Block it", "You can block only one Edge an era"),
        "allow": Label("Let it happen", "Keep the block for a worse one"),
        "done": Label("Install nothing"),
        "new": Label("Start the next era", "You have no base on a producing tile to keep"),
    }[option]
