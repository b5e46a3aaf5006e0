"""An ask belongs to its scene. One for initiative or a mission closes with its fight or its mission instead."""

from app.rules.asks.ask import Ask, answers_to
from app.rules.asks.asking import remove_ask
from app.rules.asks.wording import CALL, RESIST, question
from app.rules.follow_ups import follows
from app.rules.scene.locations import Whereabouts
from app.rules.table import Table
from app.rules.words import listed, quoted


@follows(Whereabouts)
def _leave_the_asks_behind(table: Table) -> None:
    if table.glance.one(Whereabouts).location != table.before.one(Whereabouts).location:
        close_the_scenes_asks(table)


def close_the_scenes_asks(table: Table) -> None:
    """Answers stay in the log with their verdicts, so only an ask that has none is lost."""
    asks = [ask for ask in table.glance.all(Ask) if ask.about in ("", RESIST, CALL) and not ask.mission]
    if lost := [quoted(question(ask.about, ask.text)) for ask in asks if not answers_to(table.glance, ask)]:
        table.warn(f"Nobody has rolled for {listed(lost)} yet. Stop asking, and move on?")
    for ask in asks:
        remove_ask(table, ask)
