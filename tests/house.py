"""Services on a temporary database, with a clock that the test moves."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor

from db.games import Place
from engine.simulation import advise
from services.calendar import Calendar
from services.catalog import Catalog
from services.hub import Hub
from services.lobby import Deal, Person
from tests import toy

TOY = Catalog({"heap": toy.HEAP, "epic": toy.EPIC}, {"heap": toy.paint, "epic": toy.paint})
ANN = Person(1, "Ann")


class Clock:
    def __init__(self, moment="2027-03-10 12:00"):
        self.set(moment)

    def set(self, moment):
        self.now = dt.datetime.fromisoformat(moment).replace(tzinfo=dt.UTC).timestamp()

    def __call__(self):
        return self.now


async def open_hub(folder, catalog=TOY, clock=None, **calendar):
    calendar = Calendar(now=clock or Clock(), **calendar)
    return await Hub.open(folder, catalog, calendar, thinker=lambda: ThreadPoolExecutor(1))


async def start(hub, game="heap", *, seed="1", channel=10, owner=ANN, **options):
    game = hub.catalog.games[game]
    pack = await hub.shelf.pick(game, None)
    return await hub.lobby.start(Deal(game, pack, seed, game.options(pack, options)), owner, Place(5, channel))


async def load(hub, game_id):
    return await hub.tables.look(await hub.tables.row(game_id))


async def answer(hub, game_id, *answers):
    for given in answers:
        async with hub.tables.sit(game_id, None) as table:
            table = await hub.moves.answer(table, given)
    return table


async def play_out(hub, game_id, choose=lambda table: advise(table.position.match).answer):
    table = await load(hub, game_id)
    while table.prompt:
        table = await answer(hub, game_id, choose(table))
    return table
