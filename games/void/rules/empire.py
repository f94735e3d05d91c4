"""What the empire's cards add up to: effects, costs and objectives."""

from collections import Counter

from games.void.content.cards import Card, Group
from games.void.content.terms import KINDS, SYMBOLS, TECH
from games.void.rules import resources
from games.void.state import Project, VoidState


def bonus(s: VoidState, effect: str) -> int:
    """The faction's and the logistic cards' total for an effect, such as "discount ship"."""
    content = s.pack.content
    total = content.factions[s.faction].ability.amounts.get(effect, 0)
    for row in s.empire:
        for built in row:
            if not built.operational:
                total += content.cards[built.card].logistic.amounts.get(effect, 0)
    return total


def hand_size(s: VoidState) -> int:
    return s.constants.hand_size + bonus(s, "hand")


def assembly_limit(s: VoidState, action: str) -> int:
    return s.constants.assembly_limit + bonus(s, "limit any") + bonus(s, f"limit {action}")


def discounted(s: VoidState, action: str, cost: int) -> int:
    return max(1, cost - bonus(s, f"discount {action}"))


def buy_price(s: VoidState) -> int:
    return discounted(s, "buy", s.constants.buy_price)


def project_limit(s: VoidState, card: Card) -> int:
    """The assembly limit for completing or preparing this card."""
    return assembly_limit(s, KINDS[card.kind]) + bonus(s, f"limit {SYMBOLS[card.symbol]}")


def project_cost(s: VoidState, project: Project) -> int:
    card = s.card(project.card)
    less = bonus(s, f"discount {SYMBOLS[card.symbol]}") + (bonus(s, "repair") if project.damaged else 0)
    return discounted(s, KINDS[card.kind], s.constants.project_cost + len(s.empire[card.kind]) - less)


def prepared(s: VoidState, project: Project) -> int:
    kind, faces = s.card(project.card).kind, s.content.resources
    return sum(resources.worth(faces[card], matched=card not in project.unmatched)[kind] for card in project.prepared)


def owed(s: VoidState, project: Project) -> int:
    return max(0, project_cost(s, project) - prepared(s, project))


def belongs(card: Card, operational: bool, group: Group) -> bool:
    return (
        group.operational in (None, operational)
        and group.kind in (None, card.kind)
        and group.symbol in (None, card.symbol)
    )


def count(s: VoidState, counts: Group | str) -> int:
    """How many the player has of what an objective or an end bonus counts."""
    match counts:
        case Group():
            cards = s.content.cards
            return sum(belongs(cards[built.card], built.operational, counts) for row in s.empire for built in row)
        case "shortest row":
            return min(map(len, s.empire))
        case "artifacts drawn":
            return len(s.content.artifacts) - len(s.artifact_deck) + s.reshuffled_artifacts
        case "credits":
            return s.credits
        case "stock cards":
            return len(s.stock())
        case "void cards":
            return len(s.void_cards)
        case _:
            return s.blockades


def count_with(s: VoidState, counts: Group | str, card: Card, operational: bool) -> int:
    """`count` as it would be once `card` had entered the empire."""
    if isinstance(counts, Group):
        return count(s, counts) + belongs(card, operational, counts)
    if counts == "shortest row":
        return min(len(row) + (kind == card.kind) for kind, row in enumerate(s.empire))
    return count(s, counts)


def objective_vp(s: VoidState, card: Card, *, entering: bool = False) -> int:
    """What a technology's objective is worth now; one that is `entering` counts itself."""
    objective = card.objective
    if objective is None:
        return 0
    have = count_with(s, objective.counts, card, True) if entering else count(s, objective.counts)
    return min(s.constants.objective_cap, have // objective.per)


def end_vp(s: VoidState, card: Card, *, entering: bool = False) -> int:
    """What a technology would score if the game ended now: its end-scoring column or, with none, its objective."""
    if card.end is None:
        return objective_vp(s, card, entering=entering)
    return card.end.vp(count_with(s, card.end.counts, card, True) if entering else count(s, card.end.counts))


def vp_by_symbol(s: VoidState) -> Counter[int]:
    """What the operational technologies of each symbol are worth; symbols that score nothing are left out."""
    worth: Counter[int] = Counter()
    for tech in s.operational(TECH):
        worth[s.card(tech.card).symbol] += objective_vp(s, s.card(tech.card))
    return +worth


def mean_revenue(s: VoidState) -> float:
    """What gaining revenue would score on average, from the symbols not yet seen."""
    symbols = [card.symbol for card in resources.unseen(s)]
    matched = sum(vp * symbols.count(symbol) for symbol, vp in vp_by_symbol(s).items())
    return s.constants.generate_draws * matched / max(1, len(symbols))


def end_bonus(s: VoidState, card: Card, operational: bool) -> int:
    """What the faction scores for this card at the end."""
    return sum(belongs(card, operational, group) for group in s.own_faction.end_bonus)
