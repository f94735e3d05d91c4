"""Logging to stderr, with the token kept out of it."""

import logging

from rich.console import Console
from rich.logging import RichHandler


class Redacting(logging.Formatter):
    def __init__(self, layout: str, secret: str | None) -> None:
        super().__init__(layout)
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        if record.name in ("discord.shard", "discord.client") and record.exc_info and "onnect" in str(record.msg):
            # A dropped connection is routine, and discord.py is already reconnecting.
            record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]!r})", None
            record.exc_info = record.exc_text = None
        text = super().format(record)
        return text.replace(self._secret, "[token]") if self._secret else text


def start_logging(level: str, secret: str | None) -> None:
    console = Console(stderr=True)
    handler = RichHandler(console=console, show_path=False) if console.is_terminal else logging.StreamHandler()
    layout = "%(message)s" if console.is_terminal else "%(asctime)s %(levelname)s %(name)s: %(message)s"
    handler.setFormatter(Redacting(layout, secret))
    # Libraries stay at warnings: their debug lines hold players' messages and interaction tokens.
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelName(level.upper())), handlers=[handler], force=True)
    logging.getLogger("soloist").setLevel(level.upper())
    logging.getLogger("dotenv").setLevel(logging.ERROR)
