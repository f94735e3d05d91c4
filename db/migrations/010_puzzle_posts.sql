-- A server's message for the puzzle of the day. `shown` is a digest of its text.
CREATE TABLE puzzle_posts (
    guild INTEGER NOT NULL,
    day TEXT NOT NULL,
    channel INTEGER NOT NULL,
    shown TEXT NOT NULL,
    closed INTEGER NOT NULL,
    PRIMARY KEY (guild, day)
);
CREATE INDEX puzzle_posts_open ON puzzle_posts (guild) WHERE NOT closed;
