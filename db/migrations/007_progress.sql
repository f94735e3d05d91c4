-- Friends see a record only if its owner says so.
ALTER TABLE players ADD COLUMN shares_record INTEGER NOT NULL DEFAULT 0;

-- What an ended game earned, and the par that it was played against. A later coach's par does not replace it.
CREATE TABLE judged (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    achievements TEXT NOT NULL,
    par INTEGER
);

DROP INDEX games_by_record;
CREATE INDEX games_by_record ON games (owner, game, status, practice, faction, won, score, ranked_day, tied, hints);
