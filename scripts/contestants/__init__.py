"""Other programs and libraries as contestants in a sweep (docs/contestants.md)."""
