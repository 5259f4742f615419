"""Tables in memory: each command is saved, and only then told to those who watch."""
