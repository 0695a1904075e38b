-- Telegram's updates that are being answered, so that a crash neither loses one nor counts it twice.
CREATE TABLE updates (
    id INTEGER PRIMARY KEY,  -- Telegram's
    received_at REAL NOT NULL DEFAULT 0,
    counted INTEGER NOT NULL DEFAULT 0,  -- it has changed something
    body TEXT  -- JSON. Null once answered; the row goes when Telegram can no longer send it again
) STRICT;
