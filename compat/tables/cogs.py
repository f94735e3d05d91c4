"""Old names of `cogs`."""

MODULES = {
    "cogs.wire": (),
    "cogs.desk": ("cogs.dispatcher",),
    "cogs.presenter": ("cogs.delivery.live_message",),
    "cogs.herald": ("cogs.delivery.daily_threads", "services.announcements"),
    "cogs.mirror": ("cogs.delivery.followers",),
    "cogs.seating": ("cogs.delivery.game_threads",),
    "cogs.audience": ("cogs.delivery.visibility",),
    "cogs.staff": ("cogs.commands.base",),
    "cogs.wire.courier": ("cogs.transport.sender",),
    "cogs.wire.faults": ("cogs.transport.faults",),
    "cogs.wire.ids": ("cogs.transport.ids",),
    "cogs.wire.reply": ("cogs.transport.reply",),
    "cogs.wire.screen": ("cogs.transport.screen",),
    "cogs.commands.second_thoughts": ("cogs.commands.undo",),
    "cogs.commands.upkeep": ("cogs.commands.listeners",),
}

NAMES = {
    "cogs.audience:Audience": "cogs.delivery.visibility:Visibility",
    "cogs.commands.second_thoughts:SecondThoughts": "cogs.commands.undo:UndoAndResign",
    "cogs.commands.upkeep:Upkeep": "cogs.commands.listeners:Listeners",
    "cogs.desk:Desk": "cogs.dispatcher:Dispatcher",
    "cogs.herald:Herald": "cogs.delivery.daily_threads:DailyThreads",
    "cogs.mirror:Mirror": "cogs.delivery.followers:Followers",
    "cogs.presenter:Presenter": "cogs.delivery.live_message:LiveMessages",
    "cogs.seating:Usher": "cogs.delivery.game_threads:GameThreads",
    "cogs.staff:Staff": "cogs.delivery.container:Delivery",
    "cogs.staff:StaffedCog": "cogs.commands.base:FeatureCog",
    "cogs.wire.courier:Courier": "cogs.transport.sender:Sender",
}

MEMBERS = {
    "cogs.delivery.daily_threads:DailyThreads.make_rounds": "update",
    "cogs.delivery.daily_threads:DailyThreads.soon": "update_soon",
    "cogs.delivery.visibility:Visibility.look": "load_for",
    "cogs.dispatcher:Dispatcher.courier": "sender",
    "cogs.dispatcher:Dispatcher.hub": "services",
    "cogs.dispatcher:Cog.desk": "dispatcher",
    "cogs.dispatcher:Cog.hub": "services",
    "cogs.delivery.container:Delivery.audience": "visibility",
    "cogs.delivery.container:Delivery.desk": "dispatcher",
    "cogs.delivery.container:Delivery.herald": "daily_threads",
    "cogs.delivery.container:Delivery.mirror": "followers",
    "cogs.delivery.container:Delivery.presenter": "live_messages",
    "cogs.delivery.container:Delivery.usher": "game_threads",
    "cogs.commands.base:FeatureCog.presenter": "live_messages",
    "cogs.commands.base:FeatureCog.staff": "delivery",
}

ARGUMENTS = {
    "cogs.delivery.visibility:Visibility.__init__": {"desk": "dispatcher"},
    "cogs.commands:install": {"desk": "dispatcher"},
    "cogs.commands.watch:watch_screen": {"staff": "delivery"},
    "cogs.dispatcher:Dispatcher.__init__": {"hub": "services"},
    "cogs.dispatcher:Cog.__init__": {"desk": "dispatcher"},
    "cogs.delivery.daily_threads:DailyThreads.__init__": {"desk": "dispatcher"},
    "cogs.delivery.followers:Followers.__init__": {"desk": "dispatcher", "audience": "visibility"},
    "cogs.delivery.live_message:LiveMessages.__init__": {"desk": "dispatcher"},
    "cogs.commands.records:stats_screen": {"hub": "services"},
    "cogs.commands.records:leaderboard_screen": {"hub": "services"},
    "cogs.delivery.game_threads:GameThreads.__init__": {"desk": "dispatcher", "presenter": "live_messages"},
    "cogs.delivery.container:Delivery.__init__": {"desk": "dispatcher"},
    "cogs.commands.base:FeatureCog.__init__": {"staff": "delivery"},
    "cogs.transport.reply:Reply.__init__": {"courier": "sender"},
}
