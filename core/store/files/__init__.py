"""The database file: opening, migrations, backups, recovery and the lock."""
