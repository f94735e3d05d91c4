-- A game in private replies takes no channel from anyone else.
DROP INDEX one_game_a_channel;
CREATE UNIQUE INDEX one_game_a_channel ON games (channel)
    WHERE status IN ('setup', 'live') AND challenge IS NULL AND seating != 'whispered';
CREATE UNIQUE INDEX one_whispered_game_each ON games (channel, owner)
    WHERE status IN ('setup', 'live') AND challenge IS NULL AND seating = 'whispered';

-- Ended games whose last message may still lack its par.
CREATE TABLE pars_owed (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);

-- Former live messages that Discord has yet to delete, or to take the controls from.
CREATE TABLE outgoing (
    message INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    keep INTEGER NOT NULL,
    text TEXT
);
