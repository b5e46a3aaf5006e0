import gc

import pytest
from hypothesis import settings

from tests.support.group import Group
from tests.support.postgres import Postgres
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.simulation")

DATABASES = ("sqlite", "postgres")


def pytest_collection_finish():
    """What has been imported is never garbage, and looking through it again and again is slow."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=DATABASES)
def database(request, tmp_path):
    """The address of an empty database. For one sort only: `parametrize("database", ["sqlite"], indirect=True)`."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "cooltable.db")


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "cooltable.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres_server(postgres):
    with Server(postgres.new_database()) as running:
        yield running


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases") and "server" in metafunc.fixturenames:
        metafunc.parametrize("server", DATABASES, indirect=True, scope="module")


@pytest.fixture(scope="module")
def server(request):
    """Shared by many tests, each at a table of its own. On SQLite, unless a test is marked `both_databases`."""
    return request.getfixturevalue(f"{getattr(request, 'param', 'sqlite')}_server")


@pytest.fixture
def group(server):
    """In a game session: Ana, Ben, Cy and Dee have 3 points each, and the budget is 20."""
    return Group(server).start()
