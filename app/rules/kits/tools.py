"""The GM's buttons that some kits have: a rest, and the end of a scene or a turn."""

from typing import Literal

from app.rules.action import Who
from app.rules.fields import Id
from app.rules.kits.choosing import KitAction
from app.rules.kits.figures import Character, FigureLine, fighters, need_own
from app.rules.kits.kit import Kit
from app.rules.line import Line
from app.rules.refusal import NotYours
from app.rules.seat import Seat
from app.rules.table import Table


class Rested(Line):
    logged_as = "rest"
    says = "The party rested, and is back to full"


class Rest(KitAction):
    """Fill every character's counters, in a kit that has rests."""

    type: Literal["rest"]
    who = Who.GM

    @classmethod
    def suits(cls, kit: Kit, seat: Seat) -> bool:
        return kit.rests

    def play(self, table: Table, actor: Seat) -> Line:
        for character in table.find(Character, "kit", self.need_suitable_kit(table, actor).key):
            for key in character.sheet_counters:
                table.sweep(character.lost(key), character.counter(key))
        return Rested()


class EffectsEnded(FigureLine):
    logged_as = "end_effects"

    span: str

    def text(self) -> str:
        return f"{f'{self.name}’s' if self.name else 'The'} {self.span} ended"


class EndEffects(KitAction):
    """End the scene or the turn, and the effects that last for it: for one `sheet`, or as GM for all."""

    type: Literal["end_effects"]
    who = Who.ANYONE
    sheet: Id | None = None

    @classmethod
    def suits(cls, kit: Kit, seat: Seat) -> bool:
        return kit.lasts == "turn" or (kit.lasts == "scene" and seat.is_gm)

    def play(self, table: Table, actor: Seat) -> Line:
        hand = table.hand
        if not (self.sheet or hand.is_gm):
            raise NotYours("not_yours", "Only the GM can end it for everyone.")
        one = need_own(table, self.sheet, hand) if self.sheet else None
        kit = self.need_suitable_kit(table, actor)
        for figure in [one] if one else fighters(table, kit.key, hand):
            if figure.effects:
                table.put(figure.but(effects={}))
        return EffectsEnded(name=one.name if one else "", secret=bool(one and one.secret), span=kit.lasts or "")
