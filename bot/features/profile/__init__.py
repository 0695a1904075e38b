"""`/profil`, and why a Rating is what it is."""
