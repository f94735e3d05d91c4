"""Services on a temporary database, with a clock that the test moves."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor

from db.games import Place
from engine.simulation import advise
from services.calendar import Calendar
from services.catalog import Catalog
from services.container import Services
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


async def open_services(folder, catalog=TOY, clock=None, **calendar):
    calendar = Calendar(now=clock or Clock(), **calendar)
    return await Services.open(folder, catalog, calendar, start_worker=lambda: ThreadPoolExecutor(1))


async def start(services, game="heap", *, seed="1", channel=10, owner=ANN, **options):
    game = services.catalog.games[game]
    pack = await services.pack_store.pick(game, None)
    return await services.lobby.start(Deal(game, pack, seed, game.options(pack, options)), owner, Place(5, channel))


async def load(services, game_id):
    return await services.tables.load(await services.tables.row(game_id))


async def answer(services, game_id, *answers):
    for given in answers:
        async with services.tables.for_owner(game_id, None) as table:
            table = await services.moves.answer(table, given)
    return table


async def play_out(services, game_id, choose=lambda table: advise(table.position.match).answer):
    table = await load(services, game_id)
    while table.prompt:
        table = await answer(services, game_id, choose(table))
    return table
