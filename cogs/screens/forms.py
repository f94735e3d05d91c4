"""A form's dialog. What was typed in a refused one travels in the id of the button that opens it again."""

import contextlib
from collections.abc import Mapping

from cogs.screens.controls import control
from cogs.transport.ids import Op
from cogs.transport.modal import Dialog, Entry
from engine.forms import Field, Form
from engine.prompts import IllegalAnswerError
from services.table import Table

ROOM_IN_ID = 64
ROOM_IN_BOX = 100
_BETWEEN = "|"


def dialog(table: Table, form: Form, packed: str) -> Dialog:
    opening = form.suggested if isinstance(form.suggested, dict) else {}
    suggested = {key: str(value) for key, value in opening.items()}
    texts = dict(zip(form.fields, packed.split(_BETWEEN), strict=False)) if packed else suggested
    labels = table.words.options
    entries = [Entry(key, labels[key].name, labels[key].detail, texts.get(key, ""), ROOM_IN_BOX) for key in form.fields]
    return Dialog(control(table, Op.SUBMIT_FORM), table.words.title, entries)


def pack_typed(form: Form, typed: Mapping[str, str]) -> str:
    room = ROOM_IN_ID // len(form.fields) - len(_BETWEEN)
    return _BETWEEN.join(_shortened(field, typed.get(key, ""), room) for key, field in form.fields.items())


def _shortened(field: Field, text: str, room: int) -> str:
    """A long sum gives way to its total. Other long text is emptied, as its start might read as another number."""
    if len(text.encode()) <= room:
        return text.replace(_BETWEEN, "/")
    with contextlib.suppress(IllegalAnswerError):
        return str(field.read(text))
    return ""
