"""Games, their command log, and the uptime that clocks run on."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.UniqueConstraint("code", name="games_by_code"),
    )
    op.create_index("games_by_due", "games", ["due"])
    op.create_table(
        "commands",
        sa.Column(
            "game", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer),
        sa.Column("command", sa.String(32)),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("game", "seat", "command", name="commands_by_id"),
    )
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("counted", sa.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "seconds": 0.0, "counted": 0.0}])
