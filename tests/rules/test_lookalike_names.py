import pytest

from app.rules.seat import Seat
from app.rules.seats.seating import Joined
from tests.rules.tabletop import Tabletop

TWINS = ["Ana\ufe0f", "An\u034fa", "Ana\u3164", "\u0410na", "\u0430na", "\u0391NA", "Ana\u2800", "GM\ufe0f", "G\u041c"]
REVERSED = ["\u202eanA", "\u200fa\u200fn\u200fA", "\u2067Zed"]
BLANK = ["\u3164", "\u2800", "\u115f\u1160", "\uffa0 \uffa0", "\U0001d159"]


@pytest.mark.parametrize("name", TWINS + REVERSED + BLANK)
def test_no_way_of_naming_a_seat_takes_a_name_that_deceives(lobby, name):
    status = 409 if name in TWINS else 422
    assert lobby.refused("GM", "add_seat", name=name).status == status
    assert lobby.refused("Ben", "edit_seat", seat=lobby.ben, name=name).status == status


@pytest.mark.parametrize(
    ("name", "twin"), [("Ian", "lan"), ("Bob", "B\u03bfb"), ("علي", "ع\u0644\u200dي"), ("Mo", "M\u0647")]
)
def test_other_twins_are_refused(name, twin):
    assert Tabletop([name]).refused("GM", "add_seat", name=twin).error == "name_taken"


@pytest.mark.parametrize(
    "names",
    [
        ["Ana", "Anna", "Ána", "Ана", "Ian", "Lan", "Amie", "Arnie", "Marnie", "Mamie", "Ali", "All", "José", "Jose"],
        ["花子", "太郎", "민준", "민서", "علي", "عمر", "דוד", "דן\u200f", "प्रिया", "สมชาย", "Νίκος", "علی\u200cرضا"],
        ["Sıla", "Sila", "🐉", "🦊", "❤️", "👩‍🚀", "👩🏽‍🚀", "🇳🇿", "🇦🇺", "Player 1", "Player 2", "O'Neil"],
    ],
)
def test_real_names_sit_together(names):
    assert [seat.name for seat in Tabletop(names).reader.all(Seat)] == ["GM", *names]


@pytest.mark.parametrize("name", ["\u0410na", "\u3164", "\u202eneB!"])
def test_a_table_that_already_holds_such_a_name_plays_and_undoes(lobby, name):
    lobby.change(lambda table: table.put(Seat(id=table.new_id("s"), name=name, colour=5)) and Joined(name=name))
    twin = lobby.reader.newest(Seat).id
    lobby.act("GM", "edit_seat", seat=twin, name=name, starting_points=2)
    lobby.act("GM", "edit_seat", seat=lobby.ana, name="Ana", starting_points=2)
    for move in ({"type": "edit_seat", "name": "Zed"}, {"type": "remove_seat"}):
        lobby.act("GM", move.pop("type"), seat=twin, **move)
        lobby.act("GM", "undo", entry=lobby.entry)
    assert lobby.reader.need(Seat, twin).name == name


def test_undoing_a_renaming_cannot_make_twins(lobby):
    lobby.act("Ana", "edit_seat", seat=lobby.ana, name="Zed")
    renaming = lobby.entry
    lobby.join("\u0410na")
    assert lobby.refused("GM", "undo", entry=renaming).error == "undo_blocked"
