"""Start-up: the command line, settings, the Discord client and the browser demo."""
