"""`/classement`: a community's leaderboards and past winners."""
