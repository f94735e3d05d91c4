"""Old names of `services` and `db`."""

MODULES = {"services.hub": ("services.container",), "services.thinking": ("services.coach_worker",)}

NAMES = {"services.catalog:Shelf": "services.catalog:PackStore", "services.hub:Hub": "services.container:Services"}

MEMBERS = {
    "services.container:Services.shelf": "pack_store",
    "services.tables:Tables.sit": "for_owner",
    "services.tables:Tables.hold": "lock",
    "services.tables:Tables.look": "load",
}

ARGUMENTS = {
    "services.daily:Daily.__init__": {"shelf": "pack_store"},
    "services.container:Services.__init__": {"thinker": "start_worker"},
    "services.container:Services.open": {"thinker": "start_worker"},
    "services.lobby:Lobby.__init__": {"shelf": "pack_store"},
    "services.tables:Tables.__init__": {"shelf": "pack_store"},
}
