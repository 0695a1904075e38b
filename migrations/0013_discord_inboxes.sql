-- The channel of the bot's DM with a Discord account. Opening many gets a bot blocked, so each is opened once.
ALTER TABLE accounts ADD COLUMN inbox TEXT;

-- Discord is asked which commands it has, so no digest of them is needed.
ALTER TABLE instance DROP COLUMN discord_commands;
