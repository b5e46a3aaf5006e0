"""How a higher system has its say in a new ask, and hears of the answers to its own."""

from collections import defaultdict
from collections.abc import Callable

from app.rules.asks.ask import Answer, Ask, total_of
from app.rules.dice.rolls import AFTER_BOOST, Roll
from app.rules.table import Table

AskListener = Callable[[Table, Ask], None]
AnswerListener = Callable[[Table, Ask, Answer], None]

_ON_ASKING: list[AskListener] = []
_ON_ANSWER: defaultdict[str, list[AnswerListener]] = defaultdict(list)


def on_asking(listener: AskListener) -> AskListener:
    """It is called with every new ask, and may refuse it: for a `mission` that is not running, say."""
    _ON_ASKING.append(listener)
    return listener


def on_answer(about: str) -> Callable[[AnswerListener], AnswerListener]:
    """It is called with each answer to an ask that is `about` this, and again after each boost to that answer.

    It should depend on that seat's records alone, so that undoing one answer never needs another undone.
    """

    def register(listener: AnswerListener) -> AnswerListener:
        _ON_ANSWER[about].append(listener)
        return listener

    return register


def keep_ask(table: Table, ask: Ask) -> Ask:
    for listener in _ON_ASKING:
        listener(table, ask)
    return table.put(ask)


def keep_answer(table: Table, ask: Ask, roll: Roll) -> None:
    id, success = Answer.id_for(ask, roll.seat), roll.result.success
    answer = table.put(Answer(id=id, ask=ask.id, seat=roll.seat, roll=roll.id, total=total_of(roll), success=success))
    for listener in _ON_ANSWER.get(ask.about, ()):
        listener(table, ask, answer)


def _follow_boost(table: Table, roll: Roll) -> None:
    for answer in table.find(Answer, "roll", roll.id):
        keep_answer(table, table.glance.need(Ask, answer.ask), roll)
    for ask in table.find(Ask, "against", roll.id):
        table.put(ask.but(goal=total_of(roll)))


AFTER_BOOST.append(_follow_boost)
