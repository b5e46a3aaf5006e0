"""Keep the foes that were brought in from a line of the notes."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "bands",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("kit", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("sheet", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("foes", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("revealed", sa.Boolean(), nullable=False),
        sa.Column("threat", sa.Text(), nullable=True),
        sa.Column("points_used", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["table_code"], ["tables.code"], name=op.f("fk_bands_table_code"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_bands")),
    )
    with op.batch_alter_table("worn_lines", schema=None) as batch_op:
        batch_op.add_column(sa.Column("band", sa.Text(), nullable=True))
