-- When a rated game that has been started is lost. It is extended once at most.
ALTER TABLE games ADD COLUMN deadline INTEGER;
ALTER TABLE games ADD COLUMN is_extended INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_under_way ON games (day) WHERE outcome IS NULL AND deadline IS NOT NULL;

-- A game that a change of zone had cut short can be finished for as long as its day lasts anywhere.
UPDATE games SET deadline = strftime('%s', day, '+36 hours'), is_extended = 1
WHERE cut_short AND mode = 'daily' AND outcome IS NULL;
ALTER TABLE games DROP COLUMN cut_short;

ALTER TABLE announcements DROP COLUMN revealed_through;
