"""One module for each contestant. Its PROBLEMS maps a problem to its set-ups."""
