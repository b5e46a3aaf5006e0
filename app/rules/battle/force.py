"""One side of a battle: its armies, and the share of its Size that each of them holds."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field

from app.rules.battle.army import Army, Banner
from app.rules.battle.factors import FACTORS
from app.rules.battle.shares import Share, Shares, can_be_stored, divided, moved_to
from app.rules.battle.troops import MOST_ARMIES, MOST_MUSTERED, MOST_TROOPS, Size, Troops
from app.rules.fields import Name
from app.rules.invariants import must
from app.rules.record import Value
from app.rules.words import listed

Strength = Annotated[int, Field(ge=0, le=len(FACTORS))]


class Stance(Value):
    """Orders, once revealed. They stand for their round even if a factor is corrected."""

    offence: Strength
    defence: Strength

    def text(self) -> str:
        return f"{self.offence} offence, {self.defence} defence"


class Contingent(Value):
    """An army in the field. It copies what it shows, so that a report outlives the army."""

    army: str
    name: Name
    colour: Banner
    troops: Troops
    first_share: Share
    share: Share
    """As the fighting left it."""
    joined: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """The round after which it came on as a reserve, or 0."""
    added: Size = 0
    """The Size that it brought as a reserve."""
    unraised: Share | None = None
    """While a correction has its side above all that it mustered: the share that it would hold without that."""

    @classmethod
    def of(cls, army: Army, share: Fraction) -> Self:
        return cls(army=army.id, name=army.name, colour=army.colour, troops=army.troops, first_share=share, share=share)


def _army_alone(force: dict[str, Any]) -> tuple[Contingent, ...]:
    """0.1.0 stored a side as its one army. A force that lacks one of these fields is refused for that."""
    try:
        own = {field: force[field] for field in ("army", "name", "colour", "troops")}
        first_share, share = Fraction(force["starting_size"]), Fraction(force["size"])
    except KeyError:
        return ()
    return (Contingent.model_construct(**own, first_share=first_share, share=share),)


class Force(Value):
    """A side. It goes by the id, name and banner of its first army, and its troops are those of them all."""

    army: str
    name: Name
    colour: Banner
    troops: Annotated[int, Field(ge=1, le=MOST_ARMIES * MOST_TROOPS)]
    commander: str
    commander_name: Name
    starting_size: Annotated[int, Field(ge=1, le=MOST_MUSTERED)]
    """What its Size would be with no losses, reserves included."""
    size: Size
    """As the fighting left it."""
    recovered: int = 0
    """Set when the battle closes. It can be negative."""
    stance: Stance | None = None
    armies: tuple[Contingent, ...] = Field(default_factory=_army_alone, min_length=1, max_length=MOST_ARMIES)

    @property
    def title(self) -> str:
        return listed([each.name for each in self.armies])

    @property
    def army_ids(self) -> tuple[str, ...]:
        return tuple(each.army for each in self.armies)

    @property
    def opening_troops(self) -> int:
        return sum(each.troops for each in self.armies if not each.joined)

    @property
    def loss(self) -> int:
        return self.starting_size - self.size

    @property
    def final_size(self) -> int:
        return self.size + self.recovered

    @property
    def first_shares(self) -> Shares:
        return tuple(each.first_share for each in self.armies)

    @property
    def shares(self) -> Shares:
        return tuple(each.share for each in self.armies)

    @property
    def final_shares(self) -> Shares:
        return moved_to(self.final_size, self.shares, self.first_shares)

    @property
    def survivors_by_army(self) -> tuple[int, ...]:
        pairs = zip(self.armies, self.final_shares, strict=True)
        return tuple(each.troops * share // each.first_share for each, share in pairs)

    @property
    def survivors(self) -> int:
        return sum(self.survivors_by_army)

    @property
    def _unraised(self) -> Shares | None:
        kept = tuple(each.unraised for each in self.armies if each.unraised is not None)
        return kept if len(kept) == len(self.armies) else None

    def _sharing(self, firsts: Shares, shares: Shares, unraised: Shares | None) -> Self:
        armies = tuple(
            each.but(first_share=firsts[at], share=shares[at], unraised=unraised[at] if unraised else None)
            for at, each in enumerate(self.armies)
        )
        return self.but(armies=armies, starting_size=int(sum(firsts)), size=int(sum(shares)))

    def reduced_to(self, size: int) -> Self:
        firsts, unraised = self.first_shares, self._unraised
        if unraised:
            unraised = moved_to(max(0, sum(unraised) - (self.size - size)), unraised, firsts)
        return self._sharing(firsts, moved_to(size, self.shares, firsts), unraised)

    def _mustered(self, opening_size: int) -> Shares:
        opening = divided(opening_size, [0 if each.joined else each.troops for each in self.armies])
        return tuple(share + each.added for each, share in zip(self.armies, opening, strict=True))

    def corrected_to(self, size: int, opening_size: int) -> Self:
        """Above all that it mustered, the first shares rise too. The shares are kept aside, in case that was a slip."""
        mustered = self._mustered(opening_size)
        held = self._unraised or tuple(min(pair) for pair in zip(self.shares, mustered, strict=True))
        if size <= sum(mustered):
            return self._sharing(mustered, moved_to(size, held, mustered), None)
        raised = divided(size, mustered)
        return self._sharing(raised, raised, held)

    def joined_by(self, army: Army, added: int, round: int) -> Self:
        share = Fraction(added)
        reserve = Contingent.of(army, share).but(joined=round, added=added, unraised=share if self._unraised else None)
        return self.but(
            armies=(*self.armies, reserve),
            troops=self.troops + army.troops,
            starting_size=self.starting_size + added,
            size=self.size + added,
        )

    def with_army(self, army: Army) -> Self:
        looks = {"name": army.name, "colour": army.colour}
        force = self.but(armies=tuple(each.but(**looks) if each.army == army.id else each for each in self.armies))
        return force.but(**looks) if self.army == army.id else force

    def check(self, opening_size: int) -> None:
        must(self.loss >= 0 and 0 <= self.final_size <= self.starting_size, "a Size out of range")
        must(self.troops == sum(each.troops for each in self.armies), "a side whose troops are not its armies'")
        must((sum(self.first_shares), sum(self.shares)) == (self.starting_size, self.size), "shares that do not add up")
        for each, mustered in zip(self.armies, self._mustered(opening_size), strict=True):
            must(each.first_share > 0 and each.share <= each.first_share, "an army with more than it brought")
            must((each.unraised or 0) <= mustered, "an army with more than it brought")
            must(bool(each.joined) == bool(each.added), "a reserve that added nothing")
            must(can_be_stored(each.share) and can_be_stored(each.unraised or each.share), "a share too fine to keep")


def force_of(armies: Sequence[Army], size: int, commander: str, commander_name: str) -> Force:
    shares = divided(size, [army.troops for army in armies])
    return Force(
        army=armies[0].id,
        name=armies[0].name,
        colour=armies[0].colour,
        troops=sum(army.troops for army in armies),
        commander=commander,
        commander_name=commander_name,
        starting_size=size,
        size=size,
        armies=tuple(map(Contingent.of, armies, shares)),
    )
