-- The Rating's formula has changed. With no progress recorded, the next start rates every closed day again.
-- Past puzzles keep their ghosts: they are the rivals that those days' players had.

DELETE FROM rating_progress;
DELETE FROM verdicts;
DELETE FROM ratings;
DELETE FROM rating_drafts;
DELETE FROM rating_history;
DELETE FROM improvement_ratios;
