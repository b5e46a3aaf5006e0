"""Handouts, who holds them, and the one on the TV."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "handouts",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("picture", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_handouts_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_handouts")),
    )
    op.create_table(
        "held_up",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("handout", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_held_up_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_held_up")),
    )
    op.create_table(
        "holdings",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("everyone", sa.BigInteger(), nullable=True),
        sa.Column("seats", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_holdings_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_holdings")),
    )
