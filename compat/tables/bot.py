"""Old names of `bot`."""

NAMES = {f"bot.cli:{name}": f"bot.pack_commands:{name}" for name in ("check_pack", "export_pack")}

MEMBERS = {"bot.client:Soloist.desk": "dispatcher", "bot.client:Soloist.hub": "services"}

ARGUMENTS = {"bot.client:Soloist.__init__": {"hub": "services"}}
