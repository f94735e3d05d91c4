import datetime as dt
import logging
import re
from pathlib import Path

import pytest

from bot.logs import Redacting
from bot.settings import Settings, StartupError, load_settings

EXAMPLE = Path(__file__).parents[2] / ".env.example"


def read(folder, text, encoding="utf-8", name=".env"):
    (folder / name).write_bytes(text.encode(encoding))
    return load_settings(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=a.b-c",
        '  discord_token = " a.b-c "  # mine',
        "export DISCORD_TOKEN='a.b-c'",
        '$env:DISCORD_TOKEN = "a.b-c"',
        '"DISCORD_TOKEN=a.b-c" ',
        "DISCORD_TOKEN=“Bot a.b-c”",
        "DISCORD_TOKEN=a.b-c\r\nDISCORD_TOKEN=",
    ],
)
def test_a_file_works_as_people_save_it(tmp_path, line, encoding):
    text = f'{line}\r\n# café\r\nOTHER_APP="unclosed\r\nDATABASE_URL=x\r\nSOLOIST_ROLLOVER= # later\r\n'
    settings = read(tmp_path, text, encoding)
    assert (settings.token, settings.soloist_rollover) == ("a.b-c", dt.time(0))


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_windows_path_keeps_its_backslashes(tmp_path, quote):
    settings = read(tmp_path, rf"SOLOIST_DATA_DIR={quote}C:\new\my tables\Zoë{quote}", name=".env.txt")
    assert str(settings.soloist_data_dir) == r"C:\new\my tables\Zoë"


def test_the_environment_wins_unless_it_is_empty(tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("SOLOIST_TIMEZONE", "asia/tokyo")
    settings = read(tmp_path, "DISCORD_TOKEN=abc\nSOLOIST_TIMEZONE=UTC")
    assert (settings.token, str(settings.soloist_timezone)) == ("abc", "Asia/Tokyo")


def test_the_example_explains_every_setting_and_gives_the_defaults(tmp_path):
    text = EXAMPLE.read_text()
    assert set(re.findall(r"(?m)^(\w+)=", text)) == {name.upper() for name in Settings.model_fields}
    assert read(tmp_path, text) == Settings()


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("DISCORD_TOKEN=my secret", "DISCORD_TOKEN is wrong: it has spaces"),
        ("DISCORD_TOKEN: secret", "line 1: write it as DISCORD_TOKEN=value"),
        ('DISCORD_TOKEN="secret', "quotes closed"),
        ("SOLOIST_ROLLOVER=25:00", "like 18:30"),
        ("SOLOIST_TIMEZONE=Tokyoo", "like Asia/Tokyo"),
        ("SOLOIST_LOG_LEVEL=loud", "should be 'debug'"),
        ("DISCORD_API_BASE=localhost:80", "starts with https://"),
        ("SOLOIST_DATADIR=x", "Did you mean SOLOIST_DATA_DIR"),
    ],
)
def test_a_bad_setting_gets_one_line_without_the_token(tmp_path, line, why):
    with pytest.raises(StartupError, match=why) as error:
        read(tmp_path, line)
    assert "\n" not in str(error.value)
    assert "secret" not in str(error.value).removeprefix(str(tmp_path))


def test_the_token_never_reaches_a_log():
    error = ValueError("Bot a.b-c")
    record = logging.LogRecord("any", logging.ERROR, "", 0, "with %s", ("a.b-c",), (ValueError, error, None))
    assert Redacting("%(message)s", "a.b-c").format(record) == "with [token]\nValueError: Bot [token]"
