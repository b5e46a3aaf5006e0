"""Messages, whispers and read marks."""

from app.rules.talk.messages import KEPT, messages_for, unread_messages
from tests.rules.tabletop import Tabletop


def texts(table, name, of=messages_for):
    return [message.text for message in of(table.reader, table.viewers[name])]


def test_a_busy_whisperer_crowds_nobody_out_and_an_old_whisper_can_be_taken_back_once():
    table = Tabletop()
    table.act("Ben", "say", text="Hello")
    first, *_ = (table.act("Ana", "say", text="Psst", to=[table.gm]).created for _ in range(KEPT + 5))
    assert (texts(table, "Cy"), texts(table, "TV"), len(texts(table, "Ana"))) == (["Hello"], [], KEPT + 1)
    assert "whisper" not in str(table.log("Cy") + table.log("TV"))
    assert table.refused("Cy", "take_back_message", message=first).status == 404
    assert table.stored["earlier_messages"][first]
    table.act("GM", "take_back_message", message=first)
    assert table.stored["earlier_messages"][first] is None
    assert table.refused("GM", "take_back_message", message=first).status == 404
    assert "Psst" not in repr(table.traces)


def test_refusals():
    table = Tabletop()
    for to, status in (([table.ben], 409), ([table.gm, table.ben], 409), (["s99test"], 404), ([], 422)):
        assert table.refused("Ana", "say", text="Psst", to=to).status == status
    assert {table.refused("Ana", "say", text=text).status for text in (" ", "x" * 2001)} == {422}
    said = table.act("Ana", "say", text="Oops").created
    assert table.refused("GM", "undo", entry=table.entry).error == "cannot_undo"
    assert table.refused("Ben", "take_back_message", message=said).status == 403
    table.now += 31
    assert table.refused("Ana", "take_back_message", message=said).error == "too_late"


def test_reading_leaves_no_line_and_nothing_blocks_an_undo():
    table = Tabletop()
    table.act("GM", "edit_seat", seat=table.ana, name="Anna")
    renaming = table.entry
    seen = table.act("GM", "say", text="One", to=[table.ana]).after.revision
    table.act("Ben", "say", text="Two")
    log = table.log("Ana")
    table.act("Ana", "mark_read", topic="messages", upto=seen)
    assert (texts(table, "Ana", unread_messages), table.log("Ana")) == (["Two"], log)
    table.act("GM", "undo", entry=renaming)
