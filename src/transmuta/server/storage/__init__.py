"""Tables in SQLite or PostgreSQL: a log of commands beside a snapshot. Knows no rules."""
