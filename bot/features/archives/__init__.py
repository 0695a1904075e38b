"""`/archives`: any past day, from the first."""
