-- The result of a finished daily word, less its luck, in guesses. None until it has been worked out.
ALTER TABLE games ADD COLUMN without_luck REAL;
CREATE INDEX finished_daily_games ON games (player_id, day, variant, without_luck)
    WHERE mode = 'daily' AND outcome IS NOT NULL;
