"""A war: secret armies and recruiting, reserves, the council, missions as scenes and prepared battles."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _armies()
    _reserves()
    _council()
    _missions()
    _prepared_battles()


def _armies() -> None:
    op.create_table(
        "recruitments",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("army", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("troops_before", sa.BigInteger(), nullable=False),
        sa.Column("troops_after", sa.BigInteger(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("secret", sa.Boolean(), nullable=False),
        sa.Column("during", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_recruitments_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_recruitments")),
    )
    with op.batch_alter_table("recruitments", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_recruitments_table_code_serial"), ["table_code", "serial"], unique=False)

    with op.batch_alter_table("armies", schema=None) as batch_op:
        batch_op.add_column(sa.Column("secret", sa.Boolean(), nullable=False, server_default=sa.false()))
        batch_op.add_column(sa.Column("qualities", sa.JSON(none_as_null=True), nullable=False, server_default="{}"))


def _reserves() -> None:
    op.add_column("battles", sa.Column("name", sa.Text(), nullable=False, server_default=""))
    op.add_column(
        "battles", sa.Column("reserves", sa.JSON(none_as_null=True), nullable=False, server_default="[[], []]")
    )


def _council() -> None:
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


def _missions() -> None:
    op.create_table(
        "mission_answers",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("mission", sa.Text(), nullable=False),
        sa.Column("ask", sa.Text(), nullable=False),
        sa.Column("asked", sa.BigInteger(), nullable=False),
        sa.Column("against", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sa.Column("goal", sa.BigInteger(), nullable=True),
        sa.Column("success", sa.Boolean(), nullable=True),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("hide_goal", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_mission_answers_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_mission_answers")),
    )
    op.create_table(
        "spotlights",
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code"], ["tables.code"], name=op.f("fk_spotlights_table_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_code", "id", name=op.f("pk_spotlights")),
    )
    with op.batch_alter_table("past_missions") as batch_op:
        batch_op.add_column(sa.Column("seats", sa.JSON(none_as_null=True), nullable=False, server_default="[]"))
        batch_op.add_column(sa.Column("rolls", sa.JSON(none_as_null=True), nullable=False, server_default="[]"))


def _prepared_battles() -> None:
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
