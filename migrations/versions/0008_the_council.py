"""The council: who advises which side of a battle, and their advice."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "battle_advisers",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("battle", sa.Text(), nullable=False),
        sa.Column("side", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_battle_advisers_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_battle_advisers")),
    )
    op.create_table(
        "battle_advice",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("battle", sa.Text(), nullable=False),
        sa.Column("round", sa.BigInteger(), nullable=False),
        sa.Column("side", sa.BigInteger(), nullable=False),
        sa.Column("commander", sa.Text(), nullable=False),
        sa.Column("strength", sa.BigInteger(), nullable=False),
        sa.Column("offence", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_battle_advice_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_battle_advice")),
    )
