"""Say who sees each log entry, so that the latest for each audience can be read without walking the log."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

QUIET = {"edit_army", "forget_roll", "keys", "no_change", "save_roll", "set_reason", "skip_location_action"}

log = sa.table(
    "log_entries",
    sa.column("table_code", sa.Text),
    sa.column("revision", sa.BigInteger),
    sa.column("line", sa.JSON),
    sa.column("news", sa.Boolean),
    sa.column("audience", sa.Text),
)


def upgrade() -> None:
    op.add_column("log_entries", sa.Column("audience", sa.Text(), nullable=True))
    kind = log.c.line["logged_as"].as_string()
    # A private compel names its seats in `only_for`, and so does an undo of one, in its copy of the line.
    private = sa.cast(log.c.line, sa.Text).contains('"only_for": [', autoescape=True)
    audience = sa.case((log.c.news, "everyone"), (kind.in_(sorted(QUIET)), "nobody"), (private, "some"), else_="gm")
    op.execute(log.update().values(audience=audience))
    op.drop_index("ix_log_entries_table_code_news_revision", "log_entries")
    with op.batch_alter_table("log_entries") as batch:
        batch.drop_column("news")
        batch.alter_column("audience", existing_type=sa.Text(), nullable=False)
    op.create_index(
        "ix_log_entries_table_code_audience_revision", "log_entries", ["table_code", "audience", "revision"]
    )
