"""Announcements and reminders."""
