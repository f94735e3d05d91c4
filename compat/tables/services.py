"""Old names of `services` and `db`, and of the screens that queried them."""

_ADAPTERS = "compat.adapters.services"

MODULES = {"services.hub": ("services.container",), "services.thinking": ("services.coach_worker",)}

NAMES = {
    "cogs.screens.board:board": "cogs.delivery.boards:draw_board",
    "cogs.screens.records:leaderboard_screen": "cogs.commands.records:leaderboard_screen",
    "cogs.screens.records:stats_screen": "cogs.commands.stats:stats_screen",
    "services.calendar:parse_zone": "services.zones:parse_zone",
    "services.calendar:zone_names": "services.zones:zone_names",
    "services.catalog:Shelf": "services.pack_store:PackStore",
    "services.daily:WEEK": "services.timetable:WEEK",
    "services.daily:days_open": "services.timetable:days_open",
    "services.hub:Hub": "services.container:Services",
    "services.table:INTRO": "services.words:INTRO",
}

MEMBERS = {
    "services.announcements:Announcements.tidy": "drop_closed_marks",
    "services.access:Access.may_mirror": "may_show_in_channel",
    "services.container:Services.shelf": "pack_store",
    "cogs.delivery.live_message:LiveMessages.stale": "after_stale_press",
    **{
        f"services.table:Table.{name}": f"{_ADAPTERS}:{name}"
        for name in ("awaits_par", "has_seen", "left", "narrate", "notice", "seen_after", "stale", "tip", "turned")
    },
    **{
        f"services.daily:Daily.{name}": f"compat.adapters.daily:{name}"
        for name in ("announced_at", "games_on", "schedule", "set_up", "switch_off")
    },
    "services.daily:Daily.default_game": "schedules.default_game",
    "services.tables:Tables.sit": f"{_ADAPTERS}:sit",
    "services.tables:Tables.hold": "lock",
    "services.tables:Tables.look": "load",
}

WRAPPERS = {
    "services.table:Table.__init__": f"{_ADAPTERS}:with_flags",
    "services.tables:Tables.commit": f"{_ADAPTERS}:with_stored_forms",
}

ARGUMENTS = {
    "cogs.screens.controls:sheet_buttons": {"titles": "keys"},
    "services.daily:Daily.__init__": {"shelf": "pack_store"},
    "services.container:Services.__init__": {"thinker": "start_worker"},
    "services.container:Services.open": {"thinker": "start_worker"},
    "services.lobby:Lobby.__init__": {"shelf": "pack_store"},
    "services.tables:Tables.__init__": {"shelf": "pack_store"},
}
