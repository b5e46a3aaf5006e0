"""Self-compels at once, and removed seats"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "house_rules", sa.Column("self_compels_at_once", sa.Boolean(), nullable=False, server_default=sa.false())
    )
