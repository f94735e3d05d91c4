"""Old names of The Void."""

MODULES = {
    "games.void.actions": ("games.void.rules.actions",),
    "games.void.automa": ("games.void.rules.automa",),
    "games.void.coach.judgement": ("games.void.coach.ranking",),
    "games.void.coach.outlook": ("games.void.coach.valuation",),
    "games.void.combat": ("games.void.rules.combat",),
    "games.void.content": ("games.void.content.terms", "games.void.content.cards"),
    "games.void.empire": ("games.void.rules.empire", "games.void.rules.scoring"),
    "games.void.moves": ("games.void.rules.moves", "games.void.rules.menu"),
    "games.void.notation": ("games.void.content.notation",),
    "games.void.payment": ("games.void.rules.subjects", "games.void.rules.payment"),
    "games.void.reader": ("games.void.content.reader", "games.void.content.schema"),
    "games.void.resources": ("games.void.rules.resources",),
    "games.void.rewards": ("games.void.rules.rewards",),
    "games.void.table": ("games.void.rules.setup", "games.void.rules.piles"),
    "games.void.turn": ("games.void.rules.turns",),
}

NAMES = {
    "games.void.actions:take_action": "compat.adapters.void:take_action",
    "games.void.coach.outlook:Outlook": "games.void.coach.valuation:Valuation",
    "games.void.coach.player:coach": "games.void.coach.player:advise",
    "games.void.combat:attack": "compat.adapters.void:attack",
    "games.void.combat:attacks": "games.void.rules.combat:attack_options",
    "games.void.moves:artifact_moves": "compat.adapters.void:artifact_moves",
    "games.void.moves:bill_for": "compat.adapters.void:bill_for",
    "games.void.moves:legal_moves": "compat.adapters.void:legal_moves",
    "games.void.moves:parts": "compat.adapters.void:parts",
    "games.void.payment:reach": "games.void.rules.payment:most_payable",
    "games.void.payment:wells": "games.void.rules.payment:resource_artifacts",
    "games.void.rewards:fire": "games.void.rules.rewards:gain_triggered",
    "games.void.table:set_up": "games.void.rules.setup:new_state",
    "games.void.text.labels:BARE_NAMES": "compat.adapters.void:BARE_NAMES",
    "games.void.text.labels:aim": "games.void.text.move_labels:payment_effect",
    "games.void.text.labels:generate_prospects": "games.void.text.move_labels:generate_prospects",
    "games.void.text.labels:move_detail": "compat.adapters.void:move_detail",
    "games.void.text.labels:move_name": "compat.adapters.void:move_name",
    "games.void.text.labels:played": "games.void.text.move_labels:played",
    "games.void.text.labels:project_name": "games.void.text.move_labels:project_name",
    "games.void.text.questions:blocked": "games.void.text.blocked_moves:blocked",
    "games.void.turn:use_artifact": "compat.adapters.void:use_artifact",
}

ARGUMENTS = {
    "games.void.coach.ranking:operation": {"look": "values"},
    "games.void.coach.reasons:reason": {"look": "values"},
}
