"""A battle's name, and the reserves that wait for it."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("battles", sa.Column("name", sa.Text(), nullable=False, server_default=""))
    op.add_column(
        "battles", sa.Column("reserves", sa.JSON(none_as_null=True), nullable=False, server_default="[[], []]")
    )
