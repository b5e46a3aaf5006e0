"""Reading a table's server-sent events."""

import json
from contextlib import contextmanager


def entry_in(line):
    """The log line that a line of a stream holds, if it holds one."""
    return json.loads(line.removeprefix("data: ")) if line.startswith("data: ") else None


def _entries(response):
    id = None
    for line in response.iter_lines():
        if line.startswith("id: "):
            id = line.removeprefix("id: ")
        elif entry := entry_in(line):
            assert entry["id"] == id
            yield entry


@contextmanager
def events(group, by, last=None, *, http=None, **query):
    """Gives the log lines as they come."""
    headers = {**group.headers(by), **({"Last-Event-ID": last} if last else {})}
    path = f"/api/tables/{group.code}/events"
    with (http or group.server.http).stream("GET", path, headers=headers, params=query) as response:
        assert response.status_code == 200, response.read()
        yield _entries(response)


def up_to(stream, entry):
    """All that comes, as far as this entry."""
    found = [next(stream)]
    while found[-1]["id"] != entry:
        found.append(next(stream))
    return found
