"""Keys, which stand for a seat or the TV. The rules see only their digests."""

from collections import Counter
from typing import Literal

from app.rules.action import Action, Who
from app.rules.fields import Id
from app.rules.line import GmLine, Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NoKey, NotNow
from app.rules.seat import Seat, gm_of, name_of
from app.rules.table import Table
from app.rules.viewer import TV, TV_HOLDER, Viewer

Use = Literal["key", "once", "recovery"]
"""A key opens the table. The other two are links, traded for a key: one is used up, the other good until replaced."""


class Key(Record):
    stored_as = "keys"
    noun = "key"
    found_by = ("holder",)
    exported = False

    holder: str
    use: Use = "key"


class KeysChanged(GmLine):
    logged_as = "keys"
    undoable = False
    quiet = True

    name: str
    how: Literal["key", "once", "recovery", "signed_out", "asked", "turned_away"]

    def text(self) -> str:
        return {
            "key": "{} got a new key",
            "once": "{} got a one-use link",
            "recovery": "{} got a new recovery link",
            "signed_out": "{} was signed out",
            "asked": "Someone asked to get in as {}",
            "turned_away": "Someone asking to get in as {} was turned away",
        }[self.how].format(self.name)


def viewer_of(table: Reader, holder: str) -> Viewer | None:
    if holder == TV_HOLDER:
        return TV
    seat = table.get(Seat, holder)
    return seat.viewer if seat else None


def opened_by(table: Reader, digest: str) -> Viewer | None:
    """A removed seat's keys open nothing, and work again if the removal is undone or the seat is given back."""
    key = table.get(Key, digest)
    return viewer_of(table, key.holder) if key and key.use == "key" else None


def holder_name(table: Reader, holder: str) -> str:
    return "the TV" if holder == TV_HOLDER else name_of(table, holder)


def recovery_serial(table: Reader) -> int:
    """It rises each time that the GM's recovery link is replaced, and gives nothing of the link away."""
    return max((key.serial for key in table.find(Key, "holder", gm_of(table).id) if key.use == "recovery"), default=0)


def grant(table: Table, holder: str, digest: str, use: Use = "key") -> Line:
    """A new link replaces the holder's earlier one of that sort."""
    name = holder_name(table, holder)
    for key in table.find(Key, "holder", holder):
        if use != "key" and key.use == use:
            table.remove(key)
    if not _make_room(table, by_force=use == "recovery"):
        raise NotNow("table_full", f"A table has room for {Key.most} keys. Sign a seat out to make room.")
    table.put(Key(id=digest, holder=holder, use=use))
    return KeysChanged(name=name, how=use)


def _make_room(table: Table, *, by_force: bool) -> bool:
    """Whether one more key fits. Removed seats' keys go first; by force, the oldest of whoever has the most."""
    keys = table.all(Key)
    if len(keys) < Key.most:
        return True
    spare = [key for key in keys if viewer_of(table.glance, key.holder) is None]
    if by_force and not spare:
        others = [key for key in keys if key.use != "recovery"]
        held = Counter(key.holder for key in others)
        spare = [min(others, key=lambda key: (-held[key.holder], key.serial))]
    for key in spare:
        table.remove(key)
    return bool(spare)


def redeem(table: Table, link: str, digest: str) -> Line:
    key = table.get(Key, link)
    if key is None or key.use == "key" or viewer_of(table.glance, key.holder) is None:
        # Nothing says whose link it was meant to be, so the advice has to suit the GM as well as a player.
        raise NoKey(
            "link_used",
            "This link is mistyped, has been used or was replaced. Check that you have all of it. "
            "New ones come from Seats on a GM screen, or from whoever runs the server.",
        )
    if key.use == "once":
        table.remove(key)
    else:
        # Only the GM can sign seats out, so the GM must get in however full the table is.
        _make_room(table, by_force=True)
    table.created = key.holder
    return grant(table, key.holder, digest)


class SignOut(Action):
    """Revoke every key and one-use link of a seat, or of `tv`. The GM's recovery link stays good."""

    type: Literal["sign_out"]
    who = Who.GM
    seat: Id

    def play(self, table: Table, actor: Seat) -> Line:
        name = holder_name(table, self.seat)
        if self.seat == actor.id:
            table.warn("Sign out every device of yours, this one too? You will need your recovery link to get back in.")
        for key in table.find(Key, "holder", self.seat):
            if key.use != "recovery":
                table.remove(key)
        return KeysChanged(name=name, how="signed_out")
