-- Times are seconds since 1970, days are ISO dates, and people and places are Discord ids.

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE packs (digest TEXT PRIMARY KEY, source TEXT NOT NULL);

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    text_only INTEGER NOT NULL,
    tips INTEGER NOT NULL,
    quiet INTEGER NOT NULL,
    seen TEXT NOT NULL
);

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    days INTEGER NOT NULL,
    opens REAL NOT NULL,
    closes REAL NOT NULL,
    seed TEXT NOT NULL,
    options TEXT NOT NULL,
    pack TEXT REFERENCES packs,
    par_won INTEGER NOT NULL,
    par_brief TEXT NOT NULL,
    UNIQUE (game, day, days)
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    game TEXT NOT NULL,
    owner INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    seed TEXT NOT NULL,
    options TEXT NOT NULL,
    pack TEXT REFERENCES packs,
    started REAL NOT NULL,
    updated REAL NOT NULL,
    status TEXT NOT NULL,
    revision INTEGER NOT NULL,
    guild INTEGER,
    channel INTEGER,
    parent INTEGER,
    seating TEXT NOT NULL,
    message INTEGER,
    owed INTEGER NOT NULL,
    practice TEXT NOT NULL,
    hints INTEGER NOT NULL,
    by_hand INTEGER NOT NULL,
    sharing TEXT NOT NULL,
    challenge INTEGER REFERENCES challenges,
    versus INTEGER REFERENCES games ON DELETE SET NULL,
    clock TEXT NOT NULL,
    faction TEXT NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    brief TEXT NOT NULL,
    ranked_day TEXT
);
CREATE UNIQUE INDEX one_game_a_channel ON games (channel) WHERE status IN ('setup', 'live') AND challenge IS NULL;
CREATE UNIQUE INDEX one_attempt ON games (challenge, owner) WHERE challenge IS NOT NULL;
CREATE INDEX games_unfinished_here ON games (channel, owner) WHERE status IN ('setup', 'live');
CREATE INDEX games_by_channel ON games (channel, seating, owner);
CREATE INDEX games_by_owner ON games (owner);
CREATE INDEX games_by_record ON games (owner, game, status, practice, faction, won, score, ranked_day);
CREATE INDEX games_unfinished ON games (guild) WHERE status IN ('setup', 'live');
CREATE INDEX games_owed ON games (owed) WHERE owed;
CREATE INDEX games_by_versus ON games (versus) WHERE versus IS NOT NULL;

CREATE TABLE steps (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    version INTEGER NOT NULL,
    automa INTEGER NOT NULL,
    state BLOB NOT NULL,
    answers BLOB NOT NULL,
    events BLOB NOT NULL,
    PRIMARY KEY (game, number)
);

-- The coach's result on a deal.
CREATE TABLE pars (deal TEXT PRIMARY KEY, par TEXT NOT NULL);

-- Who took up a challenge in which server, and their place there once they have finished in time.
CREATE TABLE entrants (
    guild INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    challenge INTEGER NOT NULL REFERENCES challenges,
    place INTEGER,
    earns INTEGER NOT NULL, -- placing points: not for a game that the server does not run
    PRIMARY KEY (guild, player, day, challenge)
) WITHOUT ROWID;
CREATE INDEX entrants_by_challenge ON entrants (challenge, guild);
CREATE INDEX entrants_by_player ON entrants (player);

-- Keyed hashes that stop a forgotten player from attempting an open challenge twice.
CREATE TABLE spent (
    challenge INTEGER NOT NULL REFERENCES challenges,
    mark TEXT NOT NULL,
    PRIMARY KEY (challenge, mark)
);

CREATE TABLE schedules (
    guild INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    games TEXT NOT NULL,
    rotate INTEGER NOT NULL,
    week INTEGER NOT NULL,
    time TEXT,
    zone TEXT NOT NULL,
    trouble TEXT NOT NULL
);

-- A challenge's thread in one server, filled in as each request to Discord succeeds.
CREATE TABLE posts (
    guild INTEGER NOT NULL,
    challenge INTEGER NOT NULL REFERENCES challenges,
    channel INTEGER NOT NULL,
    tried INTEGER,
    starter INTEGER,
    thread INTEGER,
    message INTEGER,
    shown TEXT NOT NULL,
    closed INTEGER NOT NULL,
    PRIMARY KEY (guild, challenge)
);
CREATE INDEX posts_open ON posts (closed) WHERE NOT closed;

CREATE TABLE follows (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild INTEGER,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX follows_by_player ON follows (player);
