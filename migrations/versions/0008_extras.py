"""Extras and a location's virtue and vice"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "extras",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("liars_dice", sa.Boolean(), nullable=False),
        sa.Column("merits", sa.Boolean(), nullable=False),
        sa.Column("clock_minutes", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["table_code"], ["tables.code"], name=op.f("fk_extras_table_code"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_extras")),
    )
    with op.batch_alter_table("locations", schema=None) as batch_op:
        batch_op.add_column(sa.Column("virtue", sa.Text(), nullable=False, server_default=""))
        batch_op.add_column(sa.Column("vice", sa.Text(), nullable=False, server_default=""))
