"""SpaceCorp's released names."""

_GAME = "games.spacecorp"
_ADAPTERS = "compat.adapters.spacecorp"
_RULES = (
    "actions",
    "company",
    "competition",
    "contracts",
    "discovery",
    "edges",
    "eras",
    "gains",
    "payment",
    "piles",
    "scoring",
    "turns",
)

MODULES = {
    **{f"{_GAME}.{name}": (f"{_GAME}.rules.{name}",) for name in _RULES},
    **{f"{_GAME}.{name}": (f"{_GAME}.content.{name}",) for name in ("decks", "reader", "schema")},
    f"{_GAME}.content": (f"{_GAME}.content.model",),
    f"{_GAME}.moves": (f"{_GAME}.rules.menu",),
    f"{_GAME}.coach.coach": (f"{_GAME}.coach.player",),
    f"{_GAME}.coach.habits": (f"{_GAME}.coach.averages",),
    f"{_GAME}.text.foresight": (f"{_GAME}.rules.forecast", f"{_GAME}.text.forecasts"),
}

NAMES = {
    **{
        f"{_GAME}.text.terms:{name}": f"{_GAME}.text.hqs:{name}"
        for name in ("hq_stage", "hq_text", "key_text", "rival_powers_text", "rival_text")
    },
    f"{_GAME}.actions:take_action": f"{_ADAPTERS}:take_action",
    f"{_GAME}.eras:first_base": f"{_ADAPTERS}:first_base",
    f"{_GAME}.text.teaching:TOPICS": f"{_ADAPTERS}:TOPICS",
    f"{_GAME}.moves:legal_moves": f"{_ADAPTERS}:legal_moves",
    f"{_GAME}.turns:deal_offers": f"{_GAME}.rules.piles:deal_offers",
    f"{_GAME}.coach.cards:Shopper": f"{_GAME}.coach.cards:CardValues",
    f"{_GAME}.coach.habits:Habits": f"{_GAME}.coach.averages:EraAverages",
    f"{_GAME}.coach.habits:habits": f"{_GAME}.coach.averages:era_averages",
    f"{_GAME}.coach.habits:strain": f"{_GAME}.coach.averages:cards_needed",
    f"{_GAME}.coach.sites:Survey": f"{_GAME}.coach.sites:SiteValues",
    f"{_GAME}.text.labels:action_label": f"{_ADAPTERS}:action_label",
    f"{_GAME}.text.labels:hack_letters": f"{_ADAPTERS}:hack_letters",
    f"{_GAME}.text.narration:Narrator": f"{_ADAPTERS}:Narrator",
}

MEMBERS = {
    f"{_GAME}.coach.cards:CardValues.shop": "best_offers",
    f"{_GAME}.coach.plans:Planner.survey": "site_values",
    f"{_GAME}.state:SpaceCorp.note": f"{_ADAPTERS}:note",
}
