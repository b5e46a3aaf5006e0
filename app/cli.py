"""The `cooltable` command."""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, NoReturn, TypeVar

import typer
from pydantic import ValidationError

from app.play import entering
from app.play.open_table import OpenTable
from app.play.tables import Tables
from app.rules.refusal import Refusal
from app.rules.seat import gm_of
from app.rules.setup import Setup
from app.rules.words import counted
from app.settings import Settings
from app.store import backup as backups
from app.store import table_list
from app.store.database import CannotOpen
from app.store.migrate import open_as_it_is
from app.store.store import Store
from app.web.addresses import address_for_phones, local_address
from app.web.server import CannotListen, run

T = TypeVar("T")

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

DatabaseOption = Annotated[
    str | None,
    typer.Option(help="A SQLite file's path, or postgresql://user@host/name.", show_default="in your data folder"),
]
PublicUrlOption = Annotated[
    str | None, typer.Option(help="The address that players use, if a proxy or a tunnel stands in front.")
]
Code = Annotated[str, typer.Argument(help="The table's code.")]


@cli.callback()
def cooltable() -> None:
    """Cool points, mass battles and dice for a role-playing table. With no command, it serves."""


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Where to listen.", show_default="every interface")] = None,
    port: Annotated[int | None, typer.Option(help="The port to listen on.", show_default="8000")] = None,
    database: DatabaseOption = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    public_url: PublicUrlOption = None,
    trusted_proxies: Annotated[
        str | None, typer.Option(help="Addresses or networks whose X-Forwarded headers are believed, with commas.")
    ] = None,
) -> None:
    """Run the server."""
    behind = {"public_url": public_url, "trusted_proxies": trusted_proxies}
    run(settings_from(host=host, port=port, database=database, no_open=no_open or None, **behind))


@cli.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder for a dated one.")] = Path(),
    database: DatabaseOption = None,
) -> None:
    """Copy every table to one file. The server can keep running."""
    if file.is_dir():
        file /= f"cooltable-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    with tidy_if_terminated():
        tables = backups.back_up(settings_from(database=database).database, file)
    say(f"Backed up {counted(tables, 'table')} to {file}")


@cli.command()
def restore(file: Annotated[Path, typer.Argument(help="The backup.")], database: DatabaseOption = None) -> None:
    """Put a backup into a new or empty database."""
    with tidy_if_terminated():
        tables = backups.restore(file, settings_from(database=database).database)
    say(f"Restored {counted(tables, 'table')}.")


@cli.command()
def tables(database: DatabaseOption = None) -> None:
    """List the tables, the most recently played first."""
    with closing(open_as_it_is(settings_from(database=database).database)) as opened, opened.reading() as connection:
        listed = table_list.listing(connection)
    say("Code    Last played       Seats  Name" if listed else "There are no tables yet.")
    for table in listed:
        played = datetime.fromtimestamp(table.last_played)
        say(f"{table.code}  {played:%Y-%m-%d %H:%M}  {table.seats:>5}  {table.name}{' (demo)' if table.demo else ''}")


@cli.command()
def gm_link(
    code: Code,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    port: Annotated[int | None, typer.Option(help="The port that the server is on.", show_default="8000")] = None,
) -> None:
    """Print a new recovery link for a table's GM. The old one stops working."""
    settings = settings_from(database=database, public_url=public_url, port=port)

    async def grant(_: Tables, table: OpenTable) -> str:
        link = await entering.grant(table, gm_of(table.reader).id, "recovery")
        return f"/t/{table.code}/link#{link.key}"

    address = address_for_phones(settings, settings.port) or local_address(settings, settings.port)
    say(address + at_table(settings, code, grant))


@cli.command()
def delete(
    code: Code,
    database: DatabaseOption = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete a table and all its history, for good."""

    async def confirm_and_delete(tables: Tables, table: OpenTable) -> str:
        name = f"{table.reader.one(Setup).name} ({table.code})"
        if not yes:
            typer.confirm(f"Delete {name} for good?", abort=True)
        await tables.delete(table.code)
        return name

    say(f"Deleted {at_table(settings_from(database=database), code, confirm_and_delete)}.")


def at_table(settings: Settings, code: str, errand: Callable[[Tables, OpenTable], Awaitable[T]]) -> T:
    """Through the ordinary write path, so a running server learns of it as it would from another process."""

    async def go() -> T:
        with closing(Store(open_as_it_is(settings.database))) as store:
            tables = Tables(store)
            table = await tables.find(code)
            if table is None:
                raise CannotOpen("No table has that code. List them with: cooltable tables")
            return await errand(tables, table)

    return asyncio.run(go())


@contextmanager
def tidy_if_terminated() -> Iterator[None]:
    """SIGTERM unwinds as Ctrl+C does, so that no working copy is left behind."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def say(text: str) -> None:
    """Names can hold letters that the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, errors="replace").decode(encoding))


def settings_from(**flags: object) -> Settings:
    """A flag that was given wins over its environment variable."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        fail(f"The {first['loc'][0]} setting is wrong: {first.get('ctx', {}).get('error') or first['msg'].lower()}.")


def fail(sentence: str) -> NoReturn:
    print(sentence, file=sys.stderr)
    sys.exit(1)


def main() -> None:
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words = ["serve", *words]
    try:
        cli(words, prog_name="cooltable")
    except (CannotOpen, CannotListen, Refusal) as error:
        fail(str(error))
