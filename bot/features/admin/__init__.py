"""`/config`, and what else only admins may do."""
