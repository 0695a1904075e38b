-- The fingerprint is a keyed hash of the player and the word together. It stops a second report, names no one,
-- and does not show that two words were reported by the same player.
CREATE TABLE word_reports (
    word TEXT NOT NULL REFERENCES unknown_words ON DELETE CASCADE,
    fingerprint BLOB NOT NULL,
    PRIMARY KEY (word, fingerprint)
) STRICT, WITHOUT ROWID;
