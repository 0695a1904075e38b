"""What a player's text means: which game it is for, and whether it is a move at all.

Only what the boards show decides. If their words did, the reply would give them away.
"""
