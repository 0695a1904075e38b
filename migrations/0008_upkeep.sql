-- The latest instant from which a date was read. Unlike ticked_at, it never goes back with the clock.
ALTER TABLE instance ADD COLUMN reached_at REAL NOT NULL DEFAULT 0;
-- What the last tick found wrong, in the words that `motamot health` prints.
ALTER TABLE instance ADD COLUMN trouble TEXT;
