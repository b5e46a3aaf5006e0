"""Raising, changing and disbanding armies."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.battle.army import Army, Banner, raise_army
from app.rules.battle.battle import Battle, running_battle
from app.rules.battle.factors import Qualities
from app.rules.battle.troops import Troops, TroopsOrNone
from app.rules.fields import Id, Name, TextOrBlank
from app.rules.line import Line
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import counted


class ArmyLine(Line):
    """What was written of an army while it was secret stays the GM's, even once it is known."""

    secret: bool = False

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm or not self.secret else None


class ArmyAdded(ArmyLine):
    logged_as = "add_army"

    name: str
    troops: int

    def text(self) -> str:
        return f"A new {'secret army' if self.secret else 'army'}: {self.name}, {self.troops:,} strong"


class ArmyRevealed(Line):
    logged_as = "reveal_army"

    name: str
    troops: int

    def text(self) -> str:
        return f"An army is revealed: {self.name}, {self.troops:,} strong"


class ArmyEdited(ArmyLine):
    logged_as = "edit_army"
    quiet = True

    was: str
    name: str
    troops: int
    only_notes: bool

    def text(self) -> str:
        if self.only_notes:
            return f"The notes on {self.name} changed"
        renamed = "" if self.was == self.name else f" (formerly {self.was})"
        changed = "Secret army changed" if self.secret else "Army changed"
        return f"{changed}: {self.name}{renamed}, with {counted(self.troops, 'troop')}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        return super().shown_to(viewer) if viewer.is_gm or not self.only_notes else None


class ArmyRemoved(ArmyLine):
    logged_as = "remove_army"
    says = "Army disbanded: {name}"

    name: str


def battle_of(table: Table, army: Army) -> Battle | None:
    """The battle that this army is fighting, if any.

    A glance will do, since undo already sees that starting a battle reads its armies and closing it writes them.
    """
    battle = running_battle(table.glance)
    return battle if battle and army.id in battle.army_ids else None


class AddArmy(Action):
    """Raise an army. Without a `colour`, it gets the banner least in use."""

    type: Literal["add_army"]
    who = Who.GM
    name: Name
    troops: Troops
    colour: Banner | None = None
    notes: TextOrBlank = ""
    secret: bool = Field(False, description="Only the GM knows of it, until it takes the field or is revealed.")
    qualities: Qualities = Field(default_factory=dict, description="One that is left out is 0.")

    def play(self, table: Table, actor: Seat) -> Line:
        army = raise_army(
            table, self.name, self.troops, self.colour, self.notes, secret=self.secret, qualities=self.qualities
        )
        return ArmyAdded(name=army.name, troops=army.troops, secret=army.secret)


class EditArmy(Action):
    """Change an army. While it fights, its troops cannot change and it cannot be made secret."""

    type: Literal["edit_army"]
    who = Who.GM
    army: Id
    name: Name | None = None
    troops: TroopsOrNone | None = None
    colour: Banner | None = None
    notes: TextOrBlank | None = None
    secret: bool | None = Field(None, description="False reveals it.")
    qualities: Qualities = Field(default_factory=dict, description="One that is left out stays as it is.")

    def play(self, table: Table, actor: Seat) -> Line:
        old = table.need(Army, self.army)
        given = self.model_dump(include={"name", "troops", "colour", "notes", "secret"}, exclude_none=True)
        army = table.put(old.but(**given).with_qualities(self.qualities))
        only_notes = army == old.but(notes=army.notes)
        if not only_notes and (fighting := battle_of(table, army)):
            if army.troops != old.troops:
                raise NotNow("army_fighting", f"{old.name} is in battle. Correct its Size there, or close it first.")
            if army.secret:
                raise NotNow("army_fighting", f"{old.name} is in battle, for all to see. Close the battle first.")
            table.put(fighting.with_army(army))
        if old.secret and not army.secret:
            return ArmyRevealed(name=army.name, troops=army.troops)
        return ArmyEdited(was=old.name, name=army.name, troops=army.troops, only_notes=only_notes, secret=army.secret)


class RemoveArmy(Action):
    """Disband an army that is not fighting. Reports of its battles stay."""

    type: Literal["remove_army"]
    who = Who.GM
    army: Id

    def play(self, table: Table, actor: Seat) -> Line:
        army = table.need(Army, self.army)
        if battle_of(table, army):
            raise NotNow("army_fighting", f"{army.name} is in battle. Close the battle first.")
        table.warn(f"Disband {army.name}{', and lose your notes on it' if army.notes else ''}?")
        table.remove(army)
        return ArmyRemoved(name=army.name, secret=army.secret)
