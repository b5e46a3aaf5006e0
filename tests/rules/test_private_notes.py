"""Undo gives the GM no hold on a private note, and the log keeps no copy of one."""

import pytest

from app.rules.journal.notes import JournalNote


def notes(table):
    return [(note.text, note.private) for note in table.reader.all(JournalNote)]


@pytest.mark.parametrize("private", [False, True])
def test_the_gm_cannot_undo_a_change_of_who_reads_a_note(table, private):
    note = table.act("Ana", "add_journal_note", text="Ben lies", private=private).created
    table.act("Ana", "edit_journal_note", note=note, private=not private)
    assert table.refused("GM", "undo", entry=table.entry).error == "cannot_undo"
    assert notes(table) == [("Ben lies", not private)]


def test_undoing_a_shared_note_cannot_erase_what_it_has_become_in_private(table):
    note = table.act("Ana", "add_journal_note", text="For all").created
    added = table.entry
    table.act("Ana", "edit_journal_note", note=note, private=True)
    table.act("Ana", "edit_journal_note", note=note, text="For me")
    assert table.refused("GM", "undo", entry=added, cascade=True).error == "undo_blocked"
    assert notes(table) == [("For me", True)]


def test_a_shared_notes_edit_and_removal_can_be_undone(table):
    note = table.act("Ana", "add_journal_note", text="First").created
    table.act("Ana", "edit_journal_note", note=note, text="Second")
    edited = table.entry
    table.act("GM", "remove_journal_note", note=note)
    table.act("GM", "undo", entry=edited, cascade=True)
    assert notes(table) == [("First", False)]
