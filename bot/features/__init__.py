"""What players can ask. Each folder has its verbs, their handlers, and its screens in French."""
