"""One declaration for each daily variant, in the file that bears its name."""
