"""Foes that are brought in from the notes arrive with the conditions that their line has."""

from pydantic import ValidationError

from app.rules.fight.conditions import MOST_CONDITIONS, Condition, condition_id
from app.rules.follow_ups import follows
from app.rules.kits.bands import Band
from app.rules.reader import Reader
from app.rules.scene.notes.stat_line import without_health
from app.rules.scene.scenario import Scenario, Wear, clipped
from app.rules.scene.ticking import as_played
from app.rules.table import Table


def _words_on(table: Reader, band: Band) -> list[str]:
    """Everyone reads a foe's conditions, even where its health is withheld, so any that gives health stays behind."""
    wear = next(each for each in table.all(Wear) if each.band == band.id)
    line = as_played(table.need(Scenario, wear.scenario).script.pieces[wear.line].note_line, wear)
    return [word for word in map(clipped, line.conditions) if word == without_health(word)][:MOST_CONDITIONS]


def _condition(table: Table, foe: str, word: str) -> Condition | None:
    """The notes allow words that a name does not."""
    try:
        return Condition(id=condition_id(foe, word), bearer=foe, word=word, given=table.revision)
    except ValidationError:
        return None


@follows(Band)
def _carry_conditions(table: Table) -> None:
    for band in table.added(Band):
        for word in _words_on(table.glance, band):
            for condition in filter(None, (_condition(table, foe, word) for foe in band.foes)):
                table.put(condition)
