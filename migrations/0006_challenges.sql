-- The same words for several players. Each word of each player is a row of `games`, in the mode `challenge`.

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    author_id INTEGER REFERENCES players,  -- none once they have erased their data
    author_name TEXT NOT NULL,
    origin TEXT NOT NULL,  -- drawn, chosen, replayed
    variant TEXT NOT NULL,
    setups TEXT NOT NULL,  -- a JSON list, as in games.setup
    spellings TEXT NOT NULL,  -- the words with their accents, space-separated
    phase TEXT NOT NULL,  -- draft, open, closed, withdrawn
    opened_at REAL NOT NULL,
    closes_at REAL NOT NULL,
    rematch_id INTEGER REFERENCES challenges ON DELETE SET NULL,
    -- Where its card is. A challenge outlives its community, because its code works from anywhere.
    community_id INTEGER REFERENCES communities ON DELETE SET NULL,
    room TEXT NOT NULL DEFAULT '',
    message_id TEXT,
    -- The card needs an edit while it shows an older version.
    version INTEGER NOT NULL DEFAULT 0,
    version_shown INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX challenges_by_author ON challenges (author_id);
CREATE INDEX challenges_by_community ON challenges (community_id);
CREATE INDEX challenges_by_closing ON challenges (phase, closes_at);
CREATE INDEX challenges_by_rematch ON challenges (rematch_id);

-- Message ids start again when a group gets a new id, so the stored one would be another message's.
CREATE TRIGGER cards_stay_in_the_old_group AFTER UPDATE OF external_id ON communities BEGIN
    UPDATE challenges SET message_id = NULL WHERE community_id = new.id;
END;

CREATE TABLE entrants (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (challenge_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player_id);

-- A word that an entrant has reached. Its result is copied here, so that standings replay no game.
CREATE TABLE challenge_words (
    challenge_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- from 1
    game_id INTEGER REFERENCES games ON DELETE SET NULL,
    ended_at REAL,  -- none until it is played to an end
    cost INTEGER,  -- guesses in a grid, misses in a hangman; none unless it was found
    PRIMARY KEY (challenge_id, player_id, number),
    FOREIGN KEY (challenge_id, player_id) REFERENCES entrants ON DELETE CASCADE ON UPDATE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX challenge_words_by_game ON challenge_words (game_id);

CREATE TABLE wrong_codes (
    player_id INTEGER NOT NULL REFERENCES players,
    tried_at REAL NOT NULL
) STRICT;
CREATE INDEX wrong_codes_by_player ON wrong_codes (player_id);
