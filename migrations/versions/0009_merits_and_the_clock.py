"""Merits and the clock"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "clocks",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("wound_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["table_code"], ["tables.code"], name=op.f("fk_clocks_table_code"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_clocks")),
    )
    op.create_table(
        "merits",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=False),
        sa.Column("spent_in", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["table_code"], ["tables.code"], name=op.f("fk_merits_table_code"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_merits")),
    )
    with op.batch_alter_table("pauses", schema=None) as batch_op:
        batch_op.add_column(sa.Column("at", sa.Double(), nullable=True))
        batch_op.add_column(sa.Column("seconds", sa.Double(), nullable=False, server_default="0"))
