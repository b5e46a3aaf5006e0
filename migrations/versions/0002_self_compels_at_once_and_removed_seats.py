"""Self-compels at once, and removed seats"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "house_rules", sa.Column("self_compels_at_once", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("threats", sa.Column("dice_hidden", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "removed_seats",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_removed_seats_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_removed_seats")),
    )
