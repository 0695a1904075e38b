-- SQLite 3.37 refuses a whole number in a REAL column of a table that also has a generated column.
-- A column's type cannot be altered, so it is dropped and added again.
CREATE TEMP TABLE member_checks AS SELECT community_id, player_id, checked_at FROM members;
DROP INDEX members_to_check;
ALTER TABLE members DROP COLUMN checked_at;
ALTER TABLE members ADD COLUMN checked_at ANY NOT NULL DEFAULT 0;  -- when the platform was last asked
UPDATE members SET checked_at = old.checked_at FROM member_checks old
WHERE (old.community_id, old.player_id) = (members.community_id, members.player_id);
DROP TABLE member_checks;
CREATE INDEX members_to_check ON members (checked_at) WHERE NOT departed;
