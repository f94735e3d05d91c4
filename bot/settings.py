"""Settings, from the environment or a `.env` file in the working folder."""

import datetime as dt
import io
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import platformdirs
from dotenv.parser import parse_stream
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from engine.files import decode_text
from engine.names import closest
from services.calendar import Calendar, parse_time
from services.zones import parse_zone

_QUOTES = "\"'“”‘’"
_SHELL_WORDS = re.compile(r"^\s*(?:export\s+|set\s+|\$env:)?", re.IGNORECASE)


class StartupError(Exception):
    """One line that names the cause and the fix."""


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text)
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise ValueError("it has spaces or other characters that no token has; copy it again from the Bot page")
    return token


def _address(text: str, *schemes: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
        raise ValueError(f"it must be an address that starts with {schemes[0]}:// or {schemes[1]}://, or be left empty")
    return text.rstrip("/")


def _folder(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError as error:
        raise ValueError("its home folder is unknown; write the whole path") from error


def _typed(read: Callable[[str], object]) -> BeforeValidator:
    """Reads text without its quotes and spaces. Blank text means the default."""

    def validate(value: object) -> object:
        if not isinstance(value, str):
            return value
        if text := value.strip().strip(_QUOTES).strip():
            return read(text)
        raise PydanticUseDefault

    return BeforeValidator(validate)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, arbitrary_types_allowed=True, hide_input_in_errors=True)

    discord_token: Annotated[SecretStr | None, _typed(_token)] = None
    discord_api_base: Annotated[str | None, _typed(lambda text: _address(text, "https", "http"))] = None
    discord_gateway_url: Annotated[str | None, _typed(lambda text: _address(text, "wss", "ws"))] = None
    soloist_data_dir: Annotated[Path, _typed(_folder)] = Field(
        default_factory=lambda: platformdirs.user_data_path("soloist", appauthor=False)
    )
    soloist_rollover: Annotated[dt.time, _typed(parse_time)] = dt.time(0)
    soloist_timezone: Annotated[dt.tzinfo, _typed(parse_zone)] = dt.UTC
    soloist_privacy_url: Annotated[str | None, _typed(lambda text: _address(text, "https", "http"))] = None
    soloist_log_level: Annotated[Literal["debug", "info", "warning", "error"], _typed(str.lower)] = "info"

    @property
    def token(self) -> str | None:
        return self.discord_token.get_secret_value() if self.discord_token else None

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.soloist_rollover, self.soloist_timezone)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings  # the file's values come in as arguments, and the environment wins


def read_env_file(path: Path) -> dict[str, str]:
    """Our settings from a file that other programs may share. Their lines are never parsed, so cannot break ours."""
    try:
        lines = decode_text(path.read_bytes()).splitlines()
    except OSError as error:
        raise StartupError(f"{path} cannot be read ({error.strerror}). Check its permissions.") from error
    values: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        typed = _SHELL_WORDS.sub("", line.strip().strip(_QUOTES) if line.lstrip()[:1] in tuple(_QUOTES) else line)
        name, where = re.split(r"[^\w-]", typed)[0].lower(), f"{path}, line {number}"
        if name in Settings.model_fields:
            # Quoted backslashes are doubled, so that "C:\new" keeps its n.
            typed = typed.replace("\\", "\\\\") if re.match(r"""\w+\s*=\s*["']""", typed) else typed
            value = next(parse_stream(io.StringIO(typed))).value
            if value is None:
                raise StartupError(f"{where}: write it as {name.upper()}=value, with any quotes closed.")
            if value and not typed.partition("=")[2].lstrip().startswith("#"):
                values[name] = value
        elif name.startswith("soloist"):
            near = closest(name, Settings.model_fields, cutoff=0)[0].upper()
            raise StartupError(f"{where}: there is no setting {name.upper()}. Did you mean {near}?")
    return values


def load_settings(folder: Path = Path()) -> Settings:
    file = next((path for path in (folder / ".env", folder / ".env.txt") if path.is_file()), None)  # Notepad adds .txt
    values: dict[str, Any] = read_env_file(file) if file else {}
    try:
        return Settings(**values)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise StartupError(f"{str(first['loc'][0]).upper()} is wrong: {cause}. See .env.example.") from None
