-- Days are now dates in the zone of the player or community that the row is about.

-- A zone of NULL is the instance's. The date is never before zone_from, so a change of zone cannot take it
-- back. Each change pushes zone_locked_until further, which is what limits them.
ALTER TABLE communities ADD COLUMN zone TEXT;
ALTER TABLE communities ADD COLUMN zone_from TEXT;
ALTER TABLE communities ADD COLUMN zone_locked_until REAL NOT NULL DEFAULT 0;
ALTER TABLE communities ADD COLUMN announce_sound INTEGER NOT NULL DEFAULT 0;
ALTER TABLE communities ADD COLUMN announce_role TEXT;
ALTER TABLE communities ADD COLUMN champion_role TEXT;
ALTER TABLE communities ADD COLUMN honoured_through TEXT;  -- the last day whose week and month have titles

-- A player with no zone of their own follows their home: the first community that they played in.
ALTER TABLE players ADD COLUMN zone TEXT;
ALTER TABLE players ADD COLUMN zone_from TEXT;
ALTER TABLE players ADD COLUMN zone_locked_until REAL NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN home_id INTEGER REFERENCES communities ON DELETE SET NULL;
ALTER TABLE players ADD COLUMN reminder_hour INTEGER NOT NULL DEFAULT 20;
ALTER TABLE players ADD COLUMN reminder_offered_in INTEGER;  -- the game whose ending offered it
CREATE INDEX players_by_zone ON players (zone) WHERE zone IS NOT NULL;
CREATE INDEX players_by_home ON players (home_id) WHERE home_id IS NOT NULL;
-- The order of joining was not kept, so the oldest community stands for the first.
UPDATE players SET home_id = (SELECT min(community_id) FROM members WHERE player_id = players.id);

ALTER TABLE members ADD COLUMN departed INTEGER NOT NULL DEFAULT 0;  -- from the server or group itself
ALTER TABLE members ADD COLUMN checked_at REAL NOT NULL DEFAULT 0;  -- when the platform was last asked
CREATE INDEX members_to_check ON members (checked_at) WHERE NOT departed;
-- The one definition of who counts in a community: in its rankings, announcements, titles and comparisons.
ALTER TABLE members ADD COLUMN counts INTEGER AS (NOT has_left AND NOT removed AND NOT departed);

ALTER TABLE streaks ADD COLUMN jokers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN excused_through TEXT NOT NULL DEFAULT '0001-01-01';
ALTER TABLE streaks ADD COLUMN spent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN earned INTEGER NOT NULL DEFAULT 0;
UPDATE streaks SET jokers = min(2, length / 7)
WHERE last_day >= coalesce((SELECT closed_through FROM instance), last_day);

-- A change of zone brought midnight forward during this daily game, so running out of time does not lose it.
ALTER TABLE games ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;

ALTER TABLE xp_awards ADD COLUMN total_after INTEGER;  -- tells in which game a level was reached

-- How much of yesterday the post shows: its word, then its ratings.
ALTER TABLE announcements ADD COLUMN stage INTEGER NOT NULL DEFAULT 0;
ALTER TABLE announcements ADD COLUMN revealed_through TEXT;  -- the last day whose word a post has shown

-- A post that names someone who no longer counts is out of date.
CREATE TRIGGER member_changed AFTER UPDATE ON members WHEN old.counts != new.counts BEGIN
    UPDATE announcements SET results_shown = -1 WHERE community_id = old.community_id;
END;
CREATE TRIGGER member_erased AFTER DELETE ON members BEGIN
    UPDATE announcements SET results_shown = -1 WHERE community_id = old.community_id;
END;

-- The winners of a month (2027-03) or of a week (2027-W12). Those who tie have a row each.
CREATE TABLE titles (
    community_id INTEGER NOT NULL REFERENCES communities ON DELETE CASCADE,
    period TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    value REAL NOT NULL,  -- a champion's mean number of guesses; a week's XP
    PRIMARY KEY (community_id, period, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX titles_by_player ON titles (player_id);

-- The accounts that the bot has given a role to, so that it can take it back.
CREATE TABLE role_holders (
    community_id INTEGER NOT NULL REFERENCES communities ON DELETE CASCADE,
    role TEXT NOT NULL,
    user_id TEXT NOT NULL,
    PRIMARY KEY (community_id, role, user_id)
) STRICT, WITHOUT ROWID;

-- A title is for those who had joined by the end of its period. NULL is earlier than any date.
ALTER TABLE members ADD COLUMN joined_on TEXT;

-- The day of the post that crowns the latest champion: the month's first to show anything of yesterday.
ALTER TABLE announcements ADD COLUMN crowned_on TEXT;
