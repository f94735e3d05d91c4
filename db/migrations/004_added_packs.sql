-- Packs added in Discord, each a server's or a person's. `written` is the file as it was given; `source` is whole.
CREATE TABLE added_packs (
    id INTEGER PRIMARY KEY,
    guild INTEGER,
    player INTEGER REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    written TEXT NOT NULL,
    source TEXT NOT NULL,
    CHECK ((guild IS NULL) != (player IS NULL))
);
CREATE INDEX added_packs_by_guild ON added_packs (guild);
CREATE INDEX added_packs_by_player ON added_packs (player);
CREATE INDEX added_packs_by_digest ON added_packs (digest);

-- The copy of a custom pack goes with the last game that was played with it.
ALTER TABLE packs ADD COLUMN custom INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER drop_unused_pack AFTER DELETE ON games
BEGIN
    DELETE FROM packs
    WHERE digest = OLD.pack AND custom
        AND NOT EXISTS (SELECT 1 FROM games WHERE games.pack = packs.digest)
        AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenges.pack = packs.digest);
END;
