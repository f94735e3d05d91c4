"""The player's and the competition's HQs in words, built from a pack's numbers."""

from collections.abc import Sequence

from engine.names import counted, listed, sentence
from games.spacecorp.content import schema
from games.spacecorp.text.terms import effects, final_text, joined, site_numbers


def _base_change(change: schema.BaseChange) -> list[str]:
    gains = [
        change.discount and f"cost {change.discount} less",
        change.production and f"produce {change.production} more",
        change.any_tile and "fit any discovery",
        *(f"give {effect}" for effect in effects(change.reward)),
    ]
    until = f" (until era {change.to_era} ends)" if change.to_era < 3 else ""
    phrases = [f"{change.base} bases {joined(gains, ', ')}{until}"] if any(gains) else []
    if change.count is not None:
        bases = counted(change.count, f"{change.base} base")
        phrases.append(f"only {bases}" if change.count else f"no {change.base} bases")
    return phrases


def turn_changes(turn: schema.TurnSteps) -> list[str]:
    parts = [
        *(f"{effect} as each turn begins" for effect in effects(turn.start)),
        turn.edges != 1 and f"{counted(turn.edges, 'Edge')} a turn",
        turn.research_limit is not None and f"Research with up to {counted(turn.research_limit, 'card')} in hand",
        turn.transports != 1 and f"{counted(turn.transports, 'transport')} a turn",
        turn.transport_first and "transport may come before the action",
        turn.transport_after_acting and "the team that acted may be transported",
        turn.new_offers and "all the offers are replaced each turn",
        turn.draw_at is not None and f"a turn ends with a draw at {counted(turn.draw_at, 'card')} or fewer",
        turn.draw != 1 and f"the draw at a turn's end is {counted(turn.draw, 'card')}",
    ]
    return [part for part in parts if isinstance(part, str)]


def hq_stage(hq: schema.Hq, era: int) -> list[str]:
    """The powers and limits that begin in this era and last beyond it."""
    phrases = effects(hq.powers[era]) if era < len(hq.powers) else []
    phrases += [phrase for change in hq.bases if change.from_era == era + 1 for phrase in _base_change(change)]
    if not era:
        phrases += turn_changes(hq.turn)
        phrases += [f"no {wheel.capitalize()}" for wheel in hq.missing_cubes]
        if hq.infra_slots < 3:
            phrases.append(f"only {counted(hq.infra_slots, 'infra slot')}")
    return phrases


def hq_stages(hq: schema.Hq) -> list[str]:
    stages = list(zip(("All eras", "From era 2", "In era 3"), (hq_stage(hq, era) for era in range(3)), strict=True))
    stages += [(f"Only in era {era + 1}", effects(hq.powers_only_in(era))) for era in range(3)]
    return [f"{when}: {'; '.join(phrases)}." for when, phrases in stages if phrases]


def hq_text(hq: schema.Hq) -> str:
    lines = hq_stages(hq)
    hands = [f"{cards} + Time" if era in hq.time else str(cards) for era, cards in enumerate(hq.cards, 1)]
    lines += [
        f"Teams by era: {' / '.join(map(str, hq.teams))}. Opening cards: {' / '.join(hands)}.",
        f"Own final profit: {final_text(hq.final)}.",
    ]
    return "\n".join(lines)


def key_text(key: Sequence[str]) -> str:
    marks = {"infra": "🔧infra", "edge": "⚡Edge", "multiplier": "a multiplier"}
    return listed([marks.get(trait, trait.capitalize()) for trait in key], "or") or "nothing"


def rival_powers_text(rival: schema.Rival) -> str:
    """What its HQ does all game, without its set-up."""
    parts = [
        *effects(rival.powers),
        rival.own_base and f"its {rival.own_base} bases always earn the match bonus",
        rival.build_tax and f"your Builds cost {rival.build_tax} more in their regions",
        f"earns 1T for each offer it discards with {key_text(rival.key)}",
    ]
    return joined(parts, "; ")


def rival_era_text(own: schema.RivalEra) -> str:
    parts = [
        *effects(own.powers),
        own.profit and f"starts with {own.profit}T",
        own.team_on_contract and f"starts with a team on contract {own.team_on_contract}",
        own.team_on_lagrange and "starts with a team on a Lagrange site",
        own.teams and f"starts at {'sites' if len(own.teams) > 1 else 'site'} {site_numbers(own.teams)}",
        own.turns and f"opens with {counted(own.turns, 'more turn')}",
    ]
    return joined(parts, ", ")


def rival_text(rival: schema.Rival) -> str:
    parts = [
        rival_powers_text(rival),
        rival.extra_bases and f"{rival.extra_bases} more {rival.own_base} bases join its cup in each later era",
        *(f"in era {era + 1}: {text}" for era in range(3) if (text := rival_era_text(rival.in_era(era)))),
    ]
    return sentence(joined(parts, "; "))
