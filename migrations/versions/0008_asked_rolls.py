"""Asked rolls, their answers, and how each player answered before."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "answer_habits",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("formula", sa.Text(), nullable=False),
        sa.Column("move", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_answer_habits_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_answer_habits")),
    )
    with op.batch_alter_table("answer_habits", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_answer_habits_table_code_seat"), ["table_code", "seat"], unique=False)
        batch_op.create_index(batch_op.f("ix_answer_habits_table_code_serial"), ["table_code", "serial"], unique=False)

    op.create_table(
        "answers",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("ask", sa.Text(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=False),
        sa.Column("roll", sa.Text(), nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sa.Column("success", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_answers_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_answers")),
    )
    op.create_table(
        "asks",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("seats", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("rating", sa.Text(), nullable=True),
        sa.Column("goal", sa.BigInteger(), nullable=True),
        sa.Column("against", sa.Text(), nullable=True),
        sa.Column("steps_against", sa.BigInteger(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("hide_goal", sa.Boolean(), nullable=False),
        sa.Column("mission", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["table_code"], ["tables.code"], name=op.f("fk_asks_table_code"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_asks")),
    )
