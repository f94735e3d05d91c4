"""What the page asks for, and the answer to each."""

from typing import TypeAlias

import msgspec
from simcord.backend.models import Interaction
from simcord.enums import OptionType

from bot.demo.command_line import Json, Line, choices_like, commands_like, parse
from bot.demo.guild import TABLE, File, Guild
from services.errors import RefusedError

MAX_FILE = 10 * 2**20
MAX_TEXT = 2000


class Action(msgspec.Struct, tag_field="do", tag=str.lower):
    """Ids are given as strings, since JavaScript's numbers cannot hold them."""


class Start(Action):
    game: str


class Suggest(Action):
    text: str
    channel: int = TABLE


class Send(Action):
    text: str
    channel: int = TABLE
    file: File | None = None


class Press(Action):
    channel: int
    message: int
    control: str
    kind: int
    values: list[str] = []


class Submit(Action):
    form: int
    components: list[Json]


class Dismiss(Action):
    channel: int
    message: int


AnyAction: TypeAlias = Start | Suggest | Send | Press | Submit | Dismiss


async def perform(guild: Guild, action: AnyAction) -> Json:
    """The answer may hold a `form` to fill in, `suggestions`, or a `text` to complete and whether it `needs_file`."""
    match action:
        case Suggest(text, channel) | Send(text, channel) if len(text) > MAX_TEXT:
            raise RefusedError(f"A command can be up to {MAX_TEXT} characters long.")
        case Suggest(text, channel):
            return {"suggestions": await _suggestions(guild, channel, text)}
        case Send():
            return await _send(guild, action)
        case Start(game):
            return _answer(await guild.start(game))
        case Press(channel, message, control, kind, values):
            return _answer(await guild.press(channel, message, control, kind, values))
        case Submit(form, components):
            return _answer(await guild.submit(form, components))
        case Dismiss(channel, message):
            guild.dismiss(channel, message)
    return {}


def _answer(interaction: Interaction) -> Json:
    if not interaction.responded:
        raise RefusedError("Soloist did not answer in time. Please try again.")
    return {"form": interaction.modal | {"id": str(interaction.id)}} if interaction.modal else {}


async def _send(guild: Guild, action: Send) -> Json:
    commands = guild.commands()
    line = parse(action.text, commands)
    if line is None:
        like = commands_like(action.text, commands)
        if not like:
            raise RefusedError("That is not a command. Type / to see them all.")
        return {"text": f"/{like[0].name} " if len(like) == 1 else action.text}
    values = line.values()
    if action.file:
        slots = [one["name"] for one in line.command.options if one["type"] == OptionType.ATTACHMENT]
        if not slots:
            raise RefusedError(f"/{line.command.name} takes no file.")
        if len(action.file.data) > MAX_FILE:
            raise RefusedError(f"A file can be up to {MAX_FILE >> 20} MB.")
        values[slots[0]] = action.file
    for option in line.command.options:
        is_file, name = option["type"] == OptionType.ATTACHMENT, option["name"]
        if name not in values and (option.get("required") or (is_file and name in line.typed)):
            return {"text": str(line.with_option(name, "")), "needs_file": is_file}
    return _answer(await guild.run(action.channel, line, values))


async def _suggestions(guild: Guild, channel: int, text: str) -> list[Json]:
    """Ways to go on: commands, the values of the option being typed, or the options not yet given."""
    commands = guild.commands()
    try:
        line = parse(text, commands)
    except RefusedError:
        return []
    if line is None:
        return [
            _suggestion(f"/{one.name}", one.description, f"/{one.name} ", complete=not one.options)
            for one in commands_like(text, commands)
        ]
    options = {option["name"]: option for option in line.command.options}
    last = next(reversed(line.typed), None)
    if last and not (text.endswith(" ") and line.typed[last]):
        return await _values(guild, channel, line, options[last])
    if line.missing():
        return await _values(guild, channel, line, line.missing()[0])
    unused = [option for name, option in options.items() if name not in line.typed]
    values = await _values(guild, channel, line, unused[0]) if unused and not line.typed else []
    return values + [
        _suggestion(f"{one['name']}:", one["description"], str(line.with_option(one["name"], "")), complete=False)
        for one in unused
    ]


async def _values(guild: Guild, channel: int, line: Line, option: Json) -> list[Json]:
    name = option["name"]
    if option["type"] == OptionType.ATTACHMENT:
        return [_suggestion("Choose a file…", option["description"], str(line.with_option(name, "")), complete=True)]
    if option.get("autocomplete"):
        offered = [(one["name"], str(one["value"])) for one in await guild.autocomplete(channel, line, option)]
    else:
        offered = [(one["name"], one["name"]) for one in choices_like(option, line.typed.get(name, ""))]
    filled = [(label, line.with_option(name, text)) for label, text in offered]
    return [_suggestion(label, name, f"{one} ", complete=not one.missing()) for label, one in filled]


def _suggestion(label: str, detail: str, text: str, *, complete: bool) -> Json:
    return {"label": label, "detail": detail, "text": text, "complete": complete}
