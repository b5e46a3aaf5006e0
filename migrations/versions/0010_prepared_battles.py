"""Prepared battles"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "fought_battles",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_fought_battles_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_fought_battles")),
    )
    op.create_table(
        "prepared_battles",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("location", sa.Text(), nullable=True),
        sa.Column("armies", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("allies", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("reserves", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("army_names", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("factors", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("scale", sa.BigInteger(), nullable=False),
        sa.Column("die", sa.BigInteger(), nullable=False),
        sa.Column("target", sa.BigInteger(), nullable=False),
        sa.Column("missions", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("commanders", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("suppliers", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("threat", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_prepared_battles_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_prepared_battles")),
    )
