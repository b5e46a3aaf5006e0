"""Let lines keep their keys through an edit, and remember what players were shown of a room, and where."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("scenarios", sa.Column("line_keys", sa.Text(), nullable=True))
    op.add_column("scenarios", sa.Column("stat_lines", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("reveals", sa.Column("shown_in", sa.Text(), nullable=True))
    op.add_column("worn_lines", sa.Column("last_shown", sa.JSON(none_as_null=True), nullable=True))
