-- A game's review. Until it is done, `work` is what it goes on from, and `message` shows its progress in `channel`.
CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    done INTEGER NOT NULL,
    progress REAL NOT NULL,
    found BLOB,
    channel INTEGER,
    message INTEGER,
    work BLOB
);
CREATE UNIQUE INDEX one_review_each ON reviews (player) WHERE NOT done;
CREATE INDEX reviews_by_player ON reviews (player);
