"""The daily announcement and the streak reminder."""
