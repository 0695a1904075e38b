-- When the player was last shown the price of their next hint, and after how many moves.
-- The time is null once they have turned it down.
ALTER TABLE hints ADD COLUMN priced_at REAL;
ALTER TABLE hints ADD COLUMN priced_after_move INTEGER NOT NULL DEFAULT 0;
UPDATE hints SET priced_after_move = after_move;

-- In reverse hangman, one bit for each place ticked for the letter being asked.
ALTER TABLE games ADD COLUMN ticked INTEGER NOT NULL DEFAULT 0;
