-- The one message that shows a player's own game in their private chat with the bot.
CREATE TABLE own_boards (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    platform TEXT NOT NULL,
    user_id TEXT NOT NULL,
    message_id TEXT NOT NULL,
    PRIMARY KEY (game_id, platform)
) STRICT, WITHOUT ROWID;
CREATE INDEX own_boards_by_account ON own_boards (platform, user_id);

-- Invitations to the private chat that are still up in a Telegram group, so that a crash leaves none behind.
CREATE TABLE handoffs (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, message_id)
) STRICT, WITHOUT ROWID;
