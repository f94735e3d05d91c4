"""How an old name behaves: it warns at the line that used it, and is the living thing."""

import importlib

import pytest

from cogs.dispatcher import Dispatcher
from cogs.transport import reply
from services.catalog import Catalog
from services.container import Services
from tests.support import Calendar, open_services


def test_an_old_path_gives_the_living_class_and_says_where_it_is():
    with pytest.warns(DeprecationWarning, match="desk.Desk is an old name; use cogs.dispatcher.Dispatcher") as seen:
        from cogs.desk import Desk
    assert (Desk, seen[0].filename) == (Dispatcher, __file__)


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from cogs.desk import Drawer  # noqa: F401


def test_setting_an_old_name_changes_the_living_one(monkeypatch):
    monkeypatch.setattr(reply, "PATIENCE", 1)
    importlib.import_module("cogs.wire.reply").PATIENCE = 2
    assert reply.PATIENCE == 2


async def test_an_old_member_is_the_living_one(tmp_path):
    services = await open_services(tmp_path)
    with pytest.warns(DeprecationWarning, match="use pack_store"):
        assert services.shelf is services.pack_store
    await services.close()


async def test_an_old_keyword_is_taken(tmp_path):
    with pytest.warns(DeprecationWarning, match="use start_worker="):
        services = await Services.open(tmp_path, Catalog({}, {}), Calendar(), thinker=None)
    await services.close()
