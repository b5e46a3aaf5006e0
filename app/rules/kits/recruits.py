"""What a character in the notes comes to as foes: how many, under what name, with what sheet, and how hurt."""

import math
from dataclasses import dataclass
from fractions import Fraction

from pydantic import TypeAdapter, ValidationError

from app.rules.fields import LONGEST_TEXT, Name
from app.rules.game_session import running_session
from app.rules.kits.answering import foe_sheet
from app.rules.kits.bands import any_stands, band_in_play
from app.rules.kits.choosing import foe_kit
from app.rules.kits.ratings import TOP_RESILIENCE, USUAL_RESILIENCE, Creature
from app.rules.kits.sheet import Sheet
from app.rules.points.stash import budget, players_dealt_in
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.scene.line_rolls import LONGEST_SEARCHED, MOST_ROLLS
from app.rules.scene.notes.script import Piece
from app.rules.scene.notes.singular import singular
from app.rules.scene.notes.stat_line import find_attacks, find_health, without_health
from app.rules.scene.scenario import Scenario, clipped
from app.rules.scene.ticking import LARGEST_ROLL_CALL, tracks, wear_on
from app.rules.setup import Setup

_NAME: TypeAdapter[str] = TypeAdapter(Name)


@dataclass(frozen=True)
class Recruits:
    name: str
    """For each of them."""
    title: str
    """For them all."""
    sheet: Sheet
    shares: tuple[Fraction, ...]
    """For each foe, how much of its health it has left."""
    strength: int
    """Their Resilience in all."""


def _as_name(text: str) -> str:
    try:
        return _NAME.validate_python(clipped(without_health(text[:LONGEST_SEARCHED])))
    except ValidationError:
        return "Foe"


def check_can_bring_in(table: Reader, scenario: Scenario, piece: Piece) -> None:
    if piece.note_line.kind != "character":
        raise NotNow("not_a_character", "Only a character can be brought in. Choose one, such as 2 Archers [1].")
    band = band_in_play(table, wear_on(table, scenario, piece).band)
    if band and any_stands(table, band):
        name = _as_name(piece.note_line.text)
        raise NotNow("foes_stand", f"The foes of “{name}” are in already. Bring them in again once none stands.")


def _creature(table: Reader, scenario: Scenario, piece: Piece, members: int) -> Creature:
    """One foe that stands for this many `members`."""
    details = [each.note_line for each in scenario.script.sections[piece.section] if each.owner == piece.key]
    stats = "; ".join(each.text for each in details if each.stats)[:LONGEST_SEARCHED]
    health, written = find_health(stats), piece.note_line
    return Creature(
        resilience=(written.resilience or USUAL_RESILIENCE) * members,
        rated=tuple((each.text, each.rating) for each in details if each.rating)[:MOST_ROLLS],
        health=health.points * members if health else None,
        attacks=tuple(find_attacks(stats)[:MOST_ROLLS]),
        description=clipped(without_health((written.detail or "")[:LONGEST_SEARCHED]), LONGEST_TEXT),
        pools=table.one(Setup).dice == "pool",
    )


def _shares(left: list[Fraction], count: int) -> tuple[Fraction, ...]:
    """Where fewer come than are written, the fallen stay behind. Any more than are written come unhurt."""
    if len(left) > count:
        left = [share for share in left if share]
    return (*left, *[Fraction(1)] * count)[:count]


def recruits(table: Reader, scenario: Scenario, piece: Piece, count: int | None = None) -> Recruits:
    written, wear = piece.note_line, wear_on(table, scenario, piece)
    is_horde = written.count > LARGEST_ROLL_CALL and not wear.mob
    count = count or (1 if wear.mob or is_horde else written.count)
    as_one = count == 1 and (wear.mob or is_horde)
    members = written.count if as_one and is_horde else 1
    left = [Fraction(*track) for track in tracks(written, wear)]
    # Ticks carry over once. A line that has been fought, or ticked to nothing, comes in afresh.
    if wear.band or not any(left) or (is_horde and not as_one):
        left = []
    title = _as_name(written.text)
    return Recruits(
        name=title if as_one or written.count == 1 else singular(title),
        title=title,
        sheet=foe_sheet(foe_kit(table), _creature(table, scenario, piece, members)),
        shares=_shares(left * count if wear.mob else left, count),
        strength=count * members * min(written.resilience or USUAL_RESILIENCE, TOP_RESILIENCE),
    )


def suggested_cost(table: Reader, coming: Recruits) -> int | None:
    """A point buys opposition about equal to the party. Never more than the budget holds, and none out of session."""
    if running_session(table) is None:
        return None
    party = USUAL_RESILIENCE * max(1, len(players_dealt_in(table)))
    return min(math.ceil(coming.strength / party), table.balance(budget(table)))
