-- A duel is a challenge on a finished game's word, or its rematch. It ends once both sides have played.

ALTER TABLE challenges ADD COLUMN is_duel INTEGER NOT NULL DEFAULT 0;
-- Set while whoever played first has yet to be told how it ended.
ALTER TABLE challenges ADD COLUMN has_news INTEGER NOT NULL DEFAULT 0;
CREATE INDEX challenges_with_news ON challenges (phase) WHERE has_news;

UPDATE challenges SET is_duel = 1 WHERE origin = 'replayed' AND phase = 'open';
