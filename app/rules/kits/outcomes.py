"""What the log says about a kit's move."""

from app.rules.dice.lines import Rolled
from app.rules.kits.figures import FigureLine, effect_text
from app.rules.kits.shelf import KITS, KitKey
from app.rules.line import AnyLine, Line
from app.rules.viewer import Viewer


class Shifted(FigureLine):
    """Changes to lasting effects. With no `name` they are the roller's own."""

    logged_as = "shift_effects"

    kit: KitKey
    shifts: tuple[tuple[str, int], ...]

    def text(self) -> str:
        known = KITS[self.kit].effects
        effects = ", ".join(effect_text(self.kit, key, amount) for key, amount in self.shifts if key in known)
        return f"{self.name} has {effects}" if self.name else effects


class Resolved(FigureLine):
    """A deed of the kit's own."""

    logged_as = "resolve_deed"

    words: str
    followed: tuple[tuple[str, int, int], ...] = ()
    """The counters whose size changed with it: each label, and the size before and after."""

    def text(self) -> str:
        followed = "".join(f". {label} goes from {old} to {new}" for label, old, new in self.followed)
        return f"{self.name}: {self.words}{followed}"


class Played(Line):
    """A kit's move: its rolls, and what came with them."""

    logged_as = "kit_roll"

    rolls: tuple[Rolled, ...] = ()
    notes: tuple[str, ...] = ()
    """Who did what, where nothing was rolled. In lines that 0.1.0 stored, the outcomes too."""
    outcomes: tuple[AnyLine, ...] = ()
    """Each keeps its own secrets."""
    secret: bool = False

    def text(self) -> str:
        return ". ".join((*(roll.text() for roll in self.rolls), *self.notes, *(each.text() for each in self.outcomes)))

    def shown_to(self, viewer: Viewer) -> Line | None:
        if viewer.is_gm:
            return self.but(rolls=tuple(roll.shown_to(viewer) for roll in self.rolls))
        if self.secret:
            return self.rolls[0].shown_to(viewer) if self.rolls else None
        outcomes = tuple(filter(None, (each.shown_to(viewer) for each in self.outcomes)))
        if not (self.rolls or self.notes or outcomes):
            return None
        return self if outcomes == self.outcomes else self.but(outcomes=outcomes)


class Applied(Played):
    logged_as = "apply_roll"
