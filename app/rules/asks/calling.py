"""Calling on a character for one move of its sheet. A call for a position in Excursion is an ask too."""

from typing import Literal

from app.rules.action import Who
from app.rules.asks.answering import awaits
from app.rules.asks.ask import Ask, asks_about, keep_answer
from app.rules.asks.asking import has_room, open_ask, remove_ask
from app.rules.asks.wording import CALL
from app.rules.dice.rolls import Roll
from app.rules.fields import Id
from app.rules.follow_ups import follows
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import KitAction
from app.rules.kits.figures import Character, FigureLine, need_own
from app.rules.kits.kit import Move
from app.rules.kits.moves import need_move
from app.rules.kits.ratings import RISING, Difficulty
from app.rules.kits.shelf import KITS
from app.rules.line import Line
from app.rules.scene.notes.note_line import Rating
from app.rules.seat import Seat
from app.rules.table import Table


class RollCalled(FigureLine):
    logged_as = "call_roll"
    says = "The GM calls on {name} to roll: {move}"

    move: str


def _rating_of(character: Character, move: Move) -> Rating | None:
    kit = KITS[character.kit]
    ratings = (each for each in RISING if kit.scale.picks(Difficulty(each)) == move.key)
    return next(ratings, None) if move.group == kit.calls else None


class CallRoll(KitAction):
    """Ask a character for one of the moves on its sheet, which lights up on the player's phone.

    A position in Excursion also opens an ask, in place of any earlier call's. `kit_roll` or `answer_ask` answers it.
    """

    type: Literal["call_roll"]
    who = Who.GM
    needs_kit = True
    sheet: Id
    move: Id

    def play(self, table: Table, actor: Seat) -> Line:
        figure = need_own(table, self.sheet, actor.viewer)
        if not isinstance(figure, Character):
            raise illegal("Only a player’s character can be called on. Roll for a foe yourself.")
        move = need_move(figure, figure.standing(table), self.move)
        for earlier in asks_about(table.glance, CALL, figure.id):
            remove_ask(table, earlier)
        table.put(figure.but(called=move.key))
        if (rating := _rating_of(figure, move)) and has_room(table):
            open_ask(table, [figure.seat], about=CALL, subject=figure.id, rating=rating)
        return RollCalled(name=figure.name, move=move.label)


@follows(Character)
def _answer_from_the_sheet(table: Table) -> None:
    """Making the move that was called for answers its ask."""
    for id in table.written(Character):
        was, now = table.before.get(Character, id), table.glance.get(Character, id)
        if not (was and now and was.called and not now.called):
            continue
        rolls = (table.glance.get(Roll, each) for each in table.written(Roll))
        roll = next((each for each in rolls if each and each.seat == now.seat), None)
        for ask in asks_about(table.glance, CALL, id):
            if not awaits(table.glance, ask, now.seat):
                continue
            if roll:
                keep_answer(table, table.need(Ask, ask.id), roll)
            else:
                remove_ask(table, ask)
