"""Old names of Terraforming Mars."""

_CARD_MODULES = (
    "base_active",
    "base_automated",
    "base_events",
    "card",
    "corporate",
    "corporations",
    "projects",
    "venus",
)

MODULES = {
    "games.mars.cards": ("games.mars.content.catalogue",),
    **{f"games.mars.cards.{name}": (f"games.mars.content.cards.{name}",) for name in _CARD_MODULES},
    "games.mars.terms": ("games.mars.content.terms",),
    "games.mars.tharsis": ("games.mars.content.grid", "games.mars.content.maps"),
    "games.mars.vocabulary": ("games.mars.content.vocabulary",),
    "games.mars.rules.generation": ("games.mars.rules.turns",),
}

NAMES = {
    **{
        f"games.mars.tharsis:{name}": f"compat.adapters.mars:{name}"
        for name in ("SPACES", "OCEAN_AREAS", "OPEN_LAND", "VOLCANOES", "METAL_SPACES")
    },
    "games.mars.coach.sites:FACE_VALUE": "compat.adapters.mars:FACE_VALUE",
    "games.mars.coach:coach": "games.mars.coach.player:advise",
    "games.mars.coach.choices:corporation": "games.mars.coach.opening:corporation",
    "games.mars.coach.hand:shopping": "games.mars.coach.hand:cards_to_buy",
    "games.mars.coach.moments:timetable": "games.mars.coach.moments:moments_by_generation",
    "games.mars.coach.reasons:deed": "compat.adapters.mars:deed",
    "games.mars.coach.reasons:move": "compat.adapters.mars:move",
    "games.mars.coach.turn:Move": "compat.adapters.mars:Move",
    "games.mars.game:SETTINGS": "games.mars.text.settings:SETTINGS",
    "games.mars.rules.deck:dig": "games.mars.rules.deck:search",
    "games.mars.rules.effects:Asking": "games.mars.rules.subjects:StepSubject",
    "games.mars.rules.payment:cash": "games.mars.rules.counting:cash",
    "games.mars.state:CARD_EVENTS": "games.mars.rules.events:CARD_EVENTS",
    "games.mars.text:MarsWording": "games.mars.text.wording:MarsWording",
    "games.mars.text.phrases:clipped": "games.mars.text.small_print:clipped",
    "games.mars.text.phrases:shortened": "games.mars.text.small_print:shortened",
    "games.mars.text.steps:each": "games.mars.content.vocabulary:printed_amount",
    "games.mars.text.steps:is_cost": "games.mars.content.vocabulary:is_cost",
}

MEMBERS = {
    "games.mars.coach.turn:Turn.moves": "compat.adapters.mars:turn_moves",
    "games.mars.state:Mars.note": "compat.adapters.mars:note",
}
