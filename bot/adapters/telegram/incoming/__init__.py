"""Updates in: who asks what, and where."""
