"""Replies out: how a screen is written, sent, paced and edited."""
