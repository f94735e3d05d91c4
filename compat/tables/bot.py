"""Old names of `bot`."""

MEMBERS = {"bot.client:Soloist.desk": "dispatcher", "bot.client:Soloist.hub": "services"}

ARGUMENTS = {"bot.client:Soloist.__init__": {"hub": "services"}}
