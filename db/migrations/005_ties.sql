-- A table play can end level, which is neither a win nor a loss.
ALTER TABLE games ADD COLUMN tied INTEGER NOT NULL DEFAULT 0;
DROP INDEX games_by_record;
CREATE INDEX games_by_record ON games (owner, game, status, practice, faction, won, score, ranked_day, tied);
