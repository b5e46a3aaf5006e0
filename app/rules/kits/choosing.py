"""Which kit a table plays."""

from typing import Any, ClassVar, Literal

from pydantic import ValidationInfo, model_validator

from app.rules.action import Action, Who
from app.rules.kits.kit import Kit
from app.rules.kits.shelf import KITS, WITH_NO_KIT, KitKey
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table


class KitChoice(Single):
    stored_as = "kit_choices"
    noun = "kit"

    kit: KitKey | None = None


def kit_of(table: Reader) -> Kit | None:
    return KITS.get(table.one(KitChoice).kit or "")


def foe_kit(table: Reader) -> Kit:
    """The kit whose foes the table uses. Every table has one."""
    return kit_of(table) or WITH_NO_KIT


def need_kit(table: Reader, key: str | None = None) -> Kit:
    """The table's kit, which must be the one named, if one is."""
    kit = kit_of(table)
    if kit is None:
        raise NotNow("wrong_kit", "This table is not using a kit. The GM can choose one under Prep.")
    if key and key != kit.key:
        raise NotNow("wrong_kit", f"This table is playing {kit.name}, not {KITS[key].name}. Use a {kit.name} sheet.")
    return kit


def check_kit_in_play(table: Reader, key: str) -> None:
    if key != foe_kit(table).key:
        need_kit(table, key)


class KitAction(Action):
    needs_kit: ClassVar[bool] = False
    """Otherwise the GM of a table with no kit can take it too, for the foes."""

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        kit = kit_of(table)
        return (kit is not None or (seat.is_gm and not cls.needs_kit)) and cls.suits(foe_kit(table), seat)

    @classmethod
    def suits(cls, kit: Kit, seat: Seat) -> bool:
        return True

    def need_suitable_kit(self, table: Reader, actor: Seat) -> Kit:
        kit = need_kit(table)
        if not self.suits(kit, actor):
            raise NotNow("wrong_kit", f"{kit.name} has no such move. Choose one from its screen.")
        return kit


class KitChosen(Line):
    logged_as = "choose_kit"

    kit: str

    def text(self) -> str:
        return f"The table is playing {self.kit}" if self.kit else "The GM put the kit away"


class ChooseKit(Action):
    """Pick the table's kit, or null for none. Each kit keeps its characters and foes for when it comes back."""

    type: Literal["choose_kit"]
    who = Who.GM
    kit: KitKey | None

    @model_validator(mode="wrap")
    @classmethod
    def _blank_is_none(cls, data: Any, parse: Any, info: ValidationInfo) -> Any:
        return parse({"kit": None, **data} if info.context and info.context.get("form") else data)

    def play(self, table: Table, actor: Seat) -> Line | None:
        choice = table.one(KitChoice)
        if choice.kit == self.kit:
            return None
        table.put(choice.but(kit=self.kit))
        return KitChosen(kit=KITS[self.kit].name if self.kit else "")
