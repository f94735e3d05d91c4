-- `body` is the JSON of the position and its solution. `digest` keeps a starter from being stocked twice.
-- A retired puzzle no longer holds under today's rules.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    pack TEXT REFERENCES packs,
    body TEXT NOT NULL,
    digest TEXT UNIQUE,
    day TEXT,
    retired INTEGER NOT NULL
);
CREATE UNIQUE INDEX one_puzzle_a_day ON puzzles (day) WHERE NOT retired;

-- Each try at a puzzle is a game. Like an attempt at a challenge, it takes no channel from another.
ALTER TABLE games ADD COLUMN puzzle INTEGER REFERENCES puzzles;
CREATE INDEX games_by_puzzle ON games (puzzle, owner) WHERE puzzle IS NOT NULL;
CREATE UNIQUE INDEX one_try_at_a_time ON games (puzzle, owner) WHERE puzzle IS NOT NULL AND status = 'live';
DROP INDEX one_game_a_channel;
CREATE UNIQUE INDEX one_game_a_channel ON games (channel)
    WHERE status IN ('setup', 'live') AND challenge IS NULL AND puzzle IS NULL AND seating != 'whispered';
DROP INDEX one_whispered_game_each;
CREATE UNIQUE INDEX one_whispered_game_each ON games (channel, owner)
    WHERE status IN ('setup', 'live') AND challenge IS NULL AND puzzle IS NULL AND seating = 'whispered';

-- What a player did before solving a puzzle: undoing past a reveal, and looking at the solution.
CREATE TABLE puzzle_aids (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    rewinds INTEGER NOT NULL,
    saw_solution INTEGER NOT NULL,
    PRIMARY KEY (player, puzzle)
) WITHOUT ROWID;
