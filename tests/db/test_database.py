from db.database import Database


async def test_neither_connection_caches_more_than_two_mib_of_pages(tmp_path):
    db = await Database.open(tmp_path / "soloist.db")
    try:
        [(reader,)] = await db.read("PRAGMA cache_size")
        (writer,) = await db.transact(lambda writer: writer.execute("PRAGMA cache_size").fetchone())
    finally:
        await db.close()
    assert -2048 <= reader < 0  # a negative size is in KiB
    assert -2048 <= writer < 0
