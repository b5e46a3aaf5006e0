import shutil
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.files import MIGRATIONS
from app.store.database import CannotOpen, Database
from app.store.migrate import alembic_config, open_database
from app.store.rows import entry_row
from app.store.schema import metadata
from tests.rules.tabletop import Tabletop

NEXT_RELEASE = """
import sqlalchemy as sa
from alembic import op

revision = "next"
down_revision = {heads!r}


def upgrade():
    with op.batch_alter_table("tables", recreate="always") as batch:
        batch.add_column(sa.Column("motto", sa.Text))
    {then}
"""


def next_release(folder, then=""):
    migrations = shutil.copytree(MIGRATIONS, folder / "migrations")
    heads = tuple(ScriptDirectory.from_config(alembic_config()).get_heads())
    (migrations / "versions/next.py").write_text(NEXT_RELEASE.format(heads=heads, then=then))
    return migrations


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "old.db"
    open_database(str(file))
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("INSERT INTO tables (code, tag, demo) VALUES ('AAAAAA', 'abcd', 0)")
        connection.execute("INSERT INTO balances VALUES ('AAAAAA', 'pot', 2)")
    return file


def test_the_migrations_build_just_what_the_records_need(database):
    opened = open_database(database)
    with opened.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    opened.close()


def test_an_upgrade_copies_the_file_aside_and_keeps_child_rows(file, tmp_path):
    before = dump(file)
    open_database(str(file), next_release(tmp_path))
    assert [dump(copy) for copy in tmp_path.glob("old.db.*.bak")] == [before]
    assert "INSERT INTO \"balances\" VALUES('AAAAAA','pot',2);" in dump(file)
    assert "motto" in str(dump(file))


def test_an_upgrade_that_fails_changes_nothing(file, tmp_path):
    before = dump(file)
    with pytest.raises(CannotOpen):
        open_database(str(file), next_release(tmp_path, then='op.execute("nonsense")'))
    assert dump(file) == before


def test_a_database_from_a_newer_release_is_refused_untouched(file, tmp_path):
    open_database(str(file), next_release(tmp_path))
    before = file.read_bytes()
    with pytest.raises(CannotOpen, match="newer Cooltable"):
        open_database(str(file))
    assert file.read_bytes() == before


def test_an_upgrade_works_out_who_sees_each_log_entry(database):
    table = Tabletop()
    table.act("GM", "start_session")
    table.act("GM", "prepare_threat", name='"only_for": [', cost=1)
    table.act("GM", "offer_compel", to=[table.ana], points=1, text="Run", private=True)
    table.act("GM", "undo", entry=table.entry)
    table.act("Ana", "save_roll", formula="d6")
    rows = [entry_row("AAAAAA", trace) for trace in table.traces[-5:]]
    with closing(Database(database)) as first, first.engine.begin() as connection:
        command.upgrade(alembic_config(connection), "0001")
        connection.execute(metadata.tables["tables"].insert(), {"code": "AAAAAA", "tag": "test", "demo": False})
        log = sa.Table("log_entries", sa.MetaData(), autoload_with=connection)
        connection.execute(log.insert(), [{**row, "news": row["audience"] == "everyone"} for row in rows])
    with closing(open_database(database)) as upgraded, upgraded.reading() as connection:
        found = connection.scalars(sa.text("SELECT audience FROM log_entries ORDER BY revision")).all()
    assert found == [row["audience"] for row in rows] == ["everyone", "gm", "some", "some", "nobody"]
