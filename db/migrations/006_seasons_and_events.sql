-- A game and day may now have several challenges, and a table's UNIQUE can only be dropped by making it anew.
CREATE TEMP TABLE released_challenges AS SELECT * FROM challenges;
DROP TABLE challenges;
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
    kind TEXT NOT NULL DEFAULT 'daily',
    varied INTEGER NOT NULL DEFAULT 0,
    set_up TEXT NOT NULL DEFAULT '',
    last_day TEXT, -- NULL on those dealt before seasons, which keep their placing points
    par_merit INTEGER,
    par_curve TEXT NOT NULL DEFAULT '[]',
    guild INTEGER,
    maker INTEGER REFERENCES players ON DELETE SET NULL,
    number INTEGER NOT NULL DEFAULT 1,
    known INTEGER NOT NULL DEFAULT 0
);
INSERT INTO challenges (id, game, day, days, opens, closes, seed, options, pack, par_won, par_brief)
    SELECT * FROM released_challenges;
DROP TABLE released_challenges;
CREATE UNIQUE INDEX one_deal_a_day ON challenges (game, day, days, kind, varied)
    WHERE kind NOT IN ('server', 'friends');
CREATE INDEX challenges_by_day ON challenges (game, day);
CREATE INDEX challenges_by_close ON challenges (closes);
CREATE INDEX challenges_by_maker ON challenges (maker) WHERE maker IS NOT NULL;

-- Who may play a challenge among friends. They need not have played before, so need not be in `players`.
CREATE TABLE invited (
    challenge INTEGER NOT NULL REFERENCES challenges,
    player INTEGER NOT NULL,
    PRIMARY KEY (player, challenge)
) WITHOUT ROWID;
CREATE INDEX invited_by_challenge ON invited (challenge);

ALTER TABLE entrants ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN admitted INTEGER; -- the finishers' thread that they were let into
UPDATE entrants
    SET points = CASE place WHEN 1 THEN 10 WHEN 2 THEN 7 WHEN 3 THEN 5 WHEN 4 THEN 4 WHEN 5 THEN 3 WHEN 6 THEN 2 ELSE 1 END
    WHERE place IS NOT NULL;

-- A forgotten champion leaves the row, so that the title does not pass to the runner-up.
CREATE TABLE champions (
    guild INTEGER NOT NULL,
    month TEXT NOT NULL,
    player INTEGER REFERENCES players ON DELETE SET NULL,
    points INTEGER NOT NULL,
    UNIQUE (guild, month, player)
);
CREATE INDEX champions_by_player ON champions (player);

ALTER TABLE schedules ADD COLUMN weekly INTEGER NOT NULL DEFAULT 0;
ALTER TABLE schedules ADD COLUMN short INTEGER NOT NULL DEFAULT 0;
ALTER TABLE schedules ADD COLUMN vary INTEGER NOT NULL DEFAULT 0;
ALTER TABLE schedules ADD COLUMN puzzle INTEGER NOT NULL DEFAULT 0;

-- The role that the bot made for a server. It outlives the schedule, so that its members need not ask twice.
CREATE TABLE ping_roles (guild INTEGER PRIMARY KEY, role INTEGER NOT NULL, active INTEGER NOT NULL);

ALTER TABLE posts ADD COLUMN pings INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN finishers INTEGER;
ALTER TABLE posts ADD COLUMN summed_up INTEGER NOT NULL DEFAULT 0;
UPDATE posts SET summed_up = closed;
CREATE INDEX posts_to_sum_up ON posts (guild) WHERE NOT summed_up;

-- Messages that are to be sent once: a podium, a champion, a reminder, a shared result.
CREATE TABLE notices (
    about TEXT PRIMARY KEY,
    player INTEGER REFERENCES players ON DELETE CASCADE,
    tried INTEGER NOT NULL,
    expires REAL NOT NULL,
    message INTEGER
);
CREATE INDEX notices_by_player ON notices (player) WHERE player IS NOT NULL;
CREATE INDEX notices_by_expiry ON notices (expires);

ALTER TABLE players ADD COLUMN replays INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD COLUMN reminders INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_to_remind ON players (id) WHERE reminders;

ALTER TABLE follows ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
