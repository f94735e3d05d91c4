"""`/pack`, and playing with what it adds."""

import pytest

from db import games
from engine import packs
from engine.par import Par
from services import pack_uploads
from services.catalog import Catalog
from services.pack_trial import Tried
from tests.cogs.challenges import begin, said
from tests.cogs.club import answer_of, menus_of, privately, text_of

pytestmark = pytest.mark.club(catalog=Catalog.registered(["void", "spacecorp"]))


def rich(name="Rich", credits=20):
    return f'game = "void"\nname = "{name}"\nextends = "stock"\nconstants.starting_credits = {credits}\n'


@pytest.fixture(autouse=True)
def _read_in_process(monkeypatch):
    """The trial's own process has its tests in tests/services."""

    async def read(games, written):
        _, pack = packs.parse_any(games, written)
        return Tried(pack.game, pack.name, pack.source)

    monkeypatch.setattr(pack_uploads, "try_apart", read)


async def add(club, text, who=None):
    return await (who or club.mod).slash(club.table, "pack add", file=("mine.toml", text.encode()))


async def table_of(club, who):
    return await club.services.tables.load((await games.unfinished(club.services.db, who.id))[0])


async def play(club, who, where, pack, game="void"):
    await club.services.people.change(pack_uploads.Person(who.id, "Someone"), text_only=True)
    return await who.slash(where, "play", game=game, pack=pack, here=True)


async def test_a_servers_pack_is_played_by_name_and_outlives_its_removal(club):
    assert "Manage Server" in privately(await add(club, rich(), club.ann))
    assert "everyone in this server" in privately(await add(club, rich()))
    (choice,) = await club.ann.autocomplete(club.table, "play", "pack", "ri")
    await play(club, club.ann, club.table, choice["name"])
    await club.press("Quick start")
    exported = answer_of(await club.ann.slash(club.table, "pack export", name="RICH"))
    assert await exported.attachments[0].read() == rich().encode()

    assert "Manage Server" in privately(await club.ann.slash(club.table, "pack remove", name="rich"))
    assert "is removed" in privately(await club.mod.slash(club.table, "pack remove", name=choice["value"]))
    await club.restart()
    assert "None yet" in privately(await club.ann.slash(club.table, "pack list"))
    table = await table_of(club, club.ann)
    assert (table.pack.content.constants.starting_credits, table.row.practice) == (20, games.Practice.CUSTOM_PACK)
    assert table.prompt


async def test_a_servers_pack_reaches_no_other_server(club):
    await add(club, rich())
    other = club.env.create_guild()
    hall, ann = other.create_text_channel("hall"), other.add_member(club.ann.user)
    assert await ann.autocomplete(hall, "play", "pack", "") == []
    assert "no pack" in privately(await play(club, ann, hall, "Rich"))
    assert "No pack" in privately(await ann.slash(hall, "pack export", name="Rich"))
    await play(club, club.ann, club.table, "Rich")
    listing = answer_of(await ann.slash(hall, "games"))
    brought = await ann.select(listing, [str((await table_of(club, club.ann)).row.id)])
    assert "another server" in privately(brought)
    assert (await table_of(club, club.ann)).row.channel == club.table.id


async def test_a_persons_pack_is_theirs_alone_and_is_forgotten_with_them(club):
    added = await club.ann.user.slash("pack add", file=("mine.toml", rich().encode("utf-16")))
    assert "for you" in text_of(answer_of(added))
    assert "no pack" in privately(await play(club, club.bob, club.table, "Rich"))
    await play(club, club.ann, club.table, "Rich")
    assert (await table_of(club, club.ann)).pack.name == "Rich"
    await club.services.people.forget(club.ann.id)
    assert await club.services.db.read("SELECT source FROM packs UNION SELECT source FROM added_packs") == []


async def test_a_pack_is_played_again_after_its_only_game_was_called_off(club):
    await add(club, rich())
    await play(club, club.ann, club.table, "Rich")
    await club.press("Cancel")
    await play(club, club.ann, club.table, "Rich")
    assert (await table_of(club, club.ann)).pack.name == "Rich"


async def test_a_full_list_takes_only_a_new_version_of_a_pack(club, monkeypatch):
    monkeypatch.setattr(pack_uploads, "MOST_KEPT", 1)
    await add(club, rich())
    assert "which is the most" in privately(await add(club, rich("Another")))
    replaced = answer_of(await add(club, rich("rich", 30)))
    assert await replaced.attachments[0].read() == rich().encode()
    pack = await club.services.pack_store.pick(club.catalog.games["void"], "Rich", club.guild.id)
    assert pack.content.constants.starting_credits == 30


async def test_faults_that_overflow_the_message_come_as_a_file(club):
    message = answer_of(await add(club, rich() + "".join(f"constants.q{n} = 1\n" for n in range(40))))
    assert "It has 40 faults" in message.content
    assert len((await message.attachments[0].read()).splitlines()) == 40


@pytest.mark.parametrize(("game", "table"), [("void", "faction"), ("spacecorp", "hq")])
async def test_the_longest_name_fits_every_control(club, game, table):
    stock = packs.split(packs.stock(club.catalog.games[game]).source)[1]
    name = "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}은" * 16
    entry = f'[[{table}]]\nname = "{stock[table][0]["name"]}"\nrename = "{name}"'
    await add(club, f'game = "{game}"\nname = "{name}"\nextends = "stock"\n{entry}')
    await play(club, club.ann, club.table, name, game)
    await club.press(next(o.label for menu in menus_of(club.live()) for o in menu.options if name in o.label))
    assert name in text_of(club.live())
    await club.press("Start")
    assert (await table_of(club, club.ann)).prompt


async def test_a_servers_pack_can_be_its_challenge_which_outlives_the_pack(club, monkeypatch):
    tried = []

    async def par_of(_game, pack, _seed, _options):
        tried.append(pack.content.constants.starting_credits)
        return Par(True, 30, "30 to 20", [0, 30], 10)

    async def create(who, **options):
        return privately(await who.slash(club.table, "challenge create", **{"game": "void"} | options))

    monkeypatch.setattr(club.services.coach, "par_of", par_of)
    await add(club, rich())
    await club.ann.user.slash("pack add", file=("mine.toml", rich("Mine").encode()))
    assert "Mine" in privately(await club.ann.slash(club.table, "pack list"))
    assert "a server's pack" in await create(club.ann, pack="Mine", friend=club.bob.user)
    assert "not for spacecorp" in await create(club.mod, game="spacecorp", pack="Rich")
    (choice,) = await club.mod.autocomplete(club.table, "challenge create", "pack", "ri")
    assert "is open until" in await create(club.mod, pack=choice["name"])
    (post,) = said(club.table)
    assert "pack “Rich”" in post.content

    await club.mod.slash(club.table, "pack remove", name="Rich")
    await club.restart()
    await club.services.people.change(pack_uploads.Person(club.bob.id, "Bob"), text_only=True)
    assert (await begin(club, club.bob, post)).challenge
    table = await table_of(club, club.bob)
    assert (tried, table.view.credits, table.ranked, table.row.practice) == ([20], 20, True, games.Practice.CUSTOM_PACK)
