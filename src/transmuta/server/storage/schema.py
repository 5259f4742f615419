"""The database's tables, as the last migration leaves them. JSON is stored as text."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

REVISION = "0003"

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(16), nullable=False),
    Column("version", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    # The uptime by which a bot should have moved, or at which a clock runs out.
    Column("due", Double),
    Column("snapshot", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("tournament", String(32)),
    # Null in a game that has not changed since revision 0001.
    Column("ended", Boolean),
    # A mark of the address that made it, for that address's share.
    Column("maker", String(8)),
    # When it is deleted. Null once somebody has played.
    Column("expires", Double),
    Index("games_by_maker", "maker"),
    Index("games_by_expiry", "expires"),
    Index("games_by_tournament", "tournament", "ended"),
    UniqueConstraint("code", name="games_by_code"),
    Index("games_by_due", "due"),
)

commands = Table(
    "commands",
    metadata,
    Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    # Both are null for what the server does by itself.
    Column("seat", Integer),
    Column("command", String(32)),
    Column("at", Double, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("body", Text, nullable=False),
    UniqueConstraint("game", "seat", "command", name="commands_by_id"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("stage", String(16), nullable=False),
    Column("body", Text, nullable=False),
    Column("maker", String(8)),
    Column("expires", Double),
    # The games that it has yet to make. Null if it has not been saved since revision 0002.
    Column("planned", Integer),
    # How many times its games have changed what its page shows.
    Column("news", Integer),
    Index("tournaments_by_stage", "stage"),
)

# One row: the seconds that some server has been up, and when that was last counted.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seconds", Double, nullable=False),
    Column("counted", Double, nullable=False),
)
