-- What each member scored in a shared game that several played.
CREATE TABLE points (
    community_id INTEGER NOT NULL REFERENCES communities ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    earned_at INTEGER NOT NULL,  -- the game's last move
    game_id INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (community_id, player_id, earned_at, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX points_by_player ON points (player_id);

-- When and where the bot starts a community's rounds, and the latest one.
CREATE TABLE timetables (
    community_id INTEGER PRIMARY KEY REFERENCES communities ON DELETE CASCADE,
    room TEXT NOT NULL,
    hours TEXT NOT NULL,  -- a JSON list, empty once the rounds are stopped
    has_sound INTEGER NOT NULL,
    pause TEXT,  -- why the bot suspended them
    ignored INTEGER NOT NULL,  -- how many in a row got no move, before the latest
    slot TEXT NOT NULL,  -- the latest one's local date and hour: 2027-03-01 20
    game_id INTEGER,  -- no foreign key: a game that is gone is simply over
    claimed_at INTEGER  -- written before it is sent; none again after a send that surely failed
) STRICT;
