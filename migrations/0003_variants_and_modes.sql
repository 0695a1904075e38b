-- A variant is what is played; a discipline is what a Rating is for.

ALTER TABLE puzzles RENAME COLUMN kind TO variant;
ALTER TABLE games RENAME COLUMN kind TO variant;
ALTER TABLE games RENAME COLUMN challenge TO toughness;
ALTER TABLE streaks RENAME COLUMN kind TO variant;
ALTER TABLE rating_progress RENAME COLUMN game TO discipline;
ALTER TABLE ratings RENAME COLUMN game TO discipline;
ALTER TABLE rating_history RENAME COLUMN game TO discipline;
