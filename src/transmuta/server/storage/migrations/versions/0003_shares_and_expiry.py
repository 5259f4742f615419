"""Who made each game and tournament, when it expires, and the games that are planned."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # What is stored already gets no date, so an upgrade never leads to a deletion.
    for table in ("games", "tournaments"):
        op.add_column(table, sa.Column("maker", sa.String(8)))
        op.add_column(table, sa.Column("expires", sa.Double))
    op.add_column("tournaments", sa.Column("planned", sa.Integer))
    op.add_column("tournaments", sa.Column("news", sa.Integer))
    op.create_index("games_by_maker", "games", ["maker"])
    op.create_index("games_by_expiry", "games", ["expires"])
