"""The text above the controls, for each prompt, and the lines that sum up an era and the game."""

from engine.names import counted, listed
from engine.prompts import Answer, PickSome, Prompt
from engine.wording import Question
from games.spacecorp.content.model import ACTIONS, STARFARERS
from games.spacecorp.rules import scoring
from games.spacecorp.rules.company import Company, natural_production
from games.spacecorp.rules.eras import legacy_choices
from games.spacecorp.rules.subjects import Bill, Trip
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp
from games.spacecorp.text import board, terms
from games.spacecorp.text.board import hand_line, infra_line, site_name
from games.spacecorp.text.labels import card_letters, colony_payment, proposal

_TITLES = {
    "rival-lagrange": "The competition starts with a team on a Lagrange site. Which one?",
    "head-start": "You took the Beyond marker. Use your head start?",
    "research-size": "How many cards will you take?",
    "colony-point": "How do you pay for the colony point?",
    "sabotage": "Which competition team do you remove?",
    "negotiations": "What do you negotiate for?",
    "probe": "Which site does the probe explore?",
    "new-team": "Where does your new team appear?",
    "install": "Install an infra card?",
    "retreat-team": "⚡Sabotage by the competition! Which team retreats?",
    "lose-infra": "⚡Hack by the competition! Which infra card do you lose?",
}


def question(s: SpaceCorp, prompt: Prompt) -> Question:
    company = Company(s)
    cards = [hand_line(s)]
    match prompt.key:
        case "action":
            extra = s.turn.again and " (another follows)"
            task = "an Edge, a transport, or end it" if s.turn.acted else "take one action"
            return Question(f"Your turn: {task}{extra or ''}", board.status_lines(s))
        case "pay":
            return _pay(company, prompt)
        case "research":
            assert isinstance(prompt, PickSome)
            return _research(s, prompt, cards)
        case "speed":
            return Question(f"How fast to {site_name(s, prompt.subject(Trip).site)}?", cards)
        case "base" | "next-base":
            return _base(company, prompt.subject(int))
        case "colony":
            return _colony(company, prompt, cards)
        case "hack-order":
            seen = card_letters(prompt).items()
            lines = [f"**{letter}**: {terms.rival_card_name(s.board, card)}" for card, letter in seen]
            return Question("In which order will the competition draw these cards?", cards=lines)
        case "progress":
            return Question(f"Choose {terms.A_PRIZE[prompt.subject(str)]}. It lasts all game.")
        case "tile":
            where = site_name(s, prompt.subject(int))
            return Question(f"Which discovery do you keep at {where}?", ["The other goes under its stack."])
        case "slot":
            return Question(f"What does {terms.card_name(s.content.cards[prompt.subject(int)])} replace?")
        case "retreat-site":
            where = site_name(s, prompt.subject(int))
            return Question(f"⚡Sabotage by the competition! Where does your team at {where} retreat to?")
        case "guard":
            card = s.content.cards[prompt.subject(int)]
            threat = f"Unless you block it, {terms.threat_of(s.content, card)}."
            return Question(f"The competition turns up ⚡{card.name}. Block it?", [threat, *cards])
        case "final-profit":
            lines = [
                "It is paid when the game ends, and you cannot change it.",
                "The competition takes the colony bonus.",
            ]
            return Question("Two contracts are fulfilled: choose your final profit", lines)
        case "home-base":
            coming = s.content.eras[s.era + 1].name
            title = f"Which tile and base become your Legacy Production in {coming}?"
            return Question(title if legacy_choices(company) else f"On to {coming}", era_summary(s))
    return Question(_TITLES[prompt.key], [] if s.phase == "setup" else cards)


def _pay(company: Company, prompt: Prompt) -> Question:
    assert prompt.suggested is not None
    bill = prompt.subject(Bill)
    risk = f"Radiation costs {bill.radiation}T unless a 🛡 value is enough." if bill.radiation else ""
    title = f"Which cards make up {ACTIONS[bill.means.action].capitalize()} {bill.cost}?"
    credit = f"Profit covers a shortfall of up to {bill.credit}, at 1T a point." if bill.credit else ""
    lines = [infra_line(company), risk, credit, f"Proposed: {proposal(company.s, bill)}."]
    return Question(title, [line for line in lines if line], shortcuts={"As proposed": prompt.suggested})


_POINT_SOURCES = {
    "tiles": "its tiles",
    "neighbour": "a colony near by",
    "industry": "industry",
    "bases": "several bases",
    "powers": "your powers",
}


def _colony(company: Company, prompt: Prompt, cards: list[str]) -> Question:
    s, site = company.s, prompt.subject(int)
    sources = [f"{n:+} {_POINT_SOURCES[name]}" for name, n in company.colony_point_sources(site).items() if n]
    points = terms.joined([counted(company.colony_points(site), "colony point"), ", ".join(sources)], ": ")
    price, fee = company.colony_point_cost(site), company.rules.colony_point_fee
    rule = f"It has {points}. Build {price} adds one, and so does paying {fee}T."
    by_lack = {company.points_short(site, int(n)): int(n) for n in prompt.options}
    prices = [
        f"Worth {s.content.colonies[n].value}: {colony_payment(company, site, n)}."
        for short, n in sorted(by_lack.items())
        if short
    ]
    return Question(f"Which colony at {site_name(s, site)}?", [rule, *prices, *cards])


def _research(s: SpaceCorp, prompt: PickSome, lines: list[str]) -> Question:
    shortcuts: dict[str, Answer] = {} if prompt.least else {"All from the deck": ()}
    if prompt.most == len(prompt.options):
        shortcuts["All the offers"] = tuple(prompt.options)
    title = f"Research {prompt.subject(int)}: pick offers, draw the rest"
    lines = [line for line in (board.waiting_line(Company(s)), *lines) if line]
    return Question(title, lines, [board.offers_line(s)], shortcuts)


def _base(company: Company, site: int) -> Question:
    s = company.s
    bill, plots, plot = company.build_bill(site), s.plots(site), s.next_plot(site)
    features = sorted(s.ground(site, plot).features - {"tile", "production"})
    production = natural_production(s, site, plot)
    facts = terms.joined([*features, production and f"produces {production}T"], ", ")
    lines = [f"This tile: {facts}."] if facts else []
    if not plot and bill.affordable():
        lines.append(f"Cost {bill.cost}: {proposal(s, bill)}.")
    if not plot and s.claimant(site) == RIVAL and company.rules.claim_profit:
        lines.append(f"The competition claims it, so it will gain {company.rules.claim_profit}T.")
    if len(plots) == 1:
        return Question(f"Which base at {site_name(s, site)}?", lines)
    names = [s.content.tiles[tiles[0]].name for tiles in plots]
    if later := names[plot + 1 :]:
        lines.append(f"Still to get a base: {listed(later)}.")
    return Question(f"Which base on {names[plot]} at {site_name(s, site)}? ({plot + 1} of {len(plots)})", lines)


def _holdings(s: SpaceCorp, side: int) -> str:
    won = [contract.award for contract in s.contracts if contract.holder == side]
    colonies = len(s.colonies_of(side))
    parts = [
        counted(sum(len(s.sites[site].bases) for site in s.bases_of(side)), "base"),
        colonies and counted(colonies, "colony", "colonies"),
    ]
    return terms.joined([*parts, counted(len(won), "contract"), s.beyond == side and "the Beyond marker"], ", ")


def _era_gain(s: SpaceCorp, era: int, side: int) -> int:
    return s.era_profits[era][side] - (s.era_profits[era - 1][side] if era else 0)


def era_summary(s: SpaceCorp) -> list[str]:
    rolling = sum(contract.award for contract in s.contracts if contract.holder == NONE)
    lines = []
    for side, who in ((YOU, "🔵 You"), (RIVAL, f"🟠 {board.rival_name(s)}")):
        lines.append(f"{who}: **{s.profit[side]}T** ({_era_gain(s, s.era, side):+} this era), {_holdings(s, side)}")
    if rolling:
        lines.append(f"{rolling}T of open contracts rolls over.")
    return [*lines, "You keep your infra, progress cards, Time and Legacy Production."]


def score_sources(s: SpaceCorp) -> list[tuple[str, int]]:
    """By source or, for a game that kept no such account, by era."""
    parts = [(s.content.eras[era].name[:22], _era_gain(s, era, YOU)) for era in range(len(s.era_profits))]
    if s.earned:
        parts = list(zip(("Discoveries", "Contracts", "Production", "Bases and colonies"), s.earned, strict=True))
    rest = s.profit[YOU] - sum(profit for _, profit in parts)
    return [*parts, ("Bonuses less costs" if s.earned else "Final profit", rest)] if parts else []


def ending(s: SpaceCorp) -> list[str]:
    margin = s.profit[YOU] - s.profit[RIVAL]
    side = "ahead" if margin > 0 else "behind"
    verdict = f"you finish {abs(margin)}T {side}" if margin else "a tie is a loss"
    lines = [f"**{scoring.level(s)}:** {verdict}. {board.score_line(s)}."]
    for era in range(len(s.era_profits)):
        lines.append(f"{s.content.eras[era].name}: {_era_gain(s, era, YOU)}T to {_era_gain(s, era, RIVAL)}T")
    if len(s.era_profits) > STARFARERS:
        how = terms.final_text(s.my_hq.final) if s.final == "alternative" else "colony bonus"
        lines.append(f"Final profit: {scoring.final_profit(s, YOU)}T ({how}) to {scoring.final_profit(s, RIVAL)}T")
    return [*lines, f"Last era: you had {_holdings(s, YOU)}; the competition had {_holdings(s, RIVAL)}."]
