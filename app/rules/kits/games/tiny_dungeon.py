"""Tiny Dungeon: any 5 or 6 succeeds."""

from functools import partial

from app.rules.kits.boxes import NOTES, Box, Listing, Number, Pick, Words
from app.rules.kits.games.foe_rolls import HIT, roll_boxes, tallied_foe, with_rolls
from app.rules.kits.kit import HEALTH, Aim, Asked, Deed, Kit, Layout, Move, Standing, Throw
from app.rules.kits.ratings import Scale, by_rating
from app.rules.kits.sheet import Sheet
from app.rules.scene.notes.note_line import Rating

HIT_POINTS = Number(HEALTH, "Hit points", 1)
EDGE_OF = by_rating("advantage", "advantage", "", "disadvantage", "disadvantage")
EDGES = [Pick(key, key.capitalize(), {"": "No", "yes": "Yes"}) for key in ("advantage", "disadvantage")]


def character_boxes(draft: Sheet, new: bool) -> list[Box]:
    return [HIT_POINTS, Listing("traits", "Traits", rows=3), Words("proficiency", "Weapon proficiency"), NOTES]


def dice_test(deed: Deed | None, edge: str, asked: Asked) -> Throw:
    edges = {edge, *(key for key, chosen in asked.answers.texts.items() if chosen)}
    dice = 1 if "disadvantage" in edges else 3 if "advantage" in edges else 2
    return Throw(f"{dice}d6>=5 vs 1", deed)


def moves(me: Standing) -> list[Move]:
    return [
        Move("test", "Test", "Tests", partial(dice_test, None, ""), asks=EDGES),
        Move("attack", "Attack", "Tests", partial(dice_test, HIT, ""), asks=EDGES, aim=Aim.FOE),
        *(Move(edge.key, edge.label, "Tests", partial(dice_test, None, edge.key)) for edge in EDGES),
    ]


def rated(move: Move, asked: Asked, rating: Rating) -> Throw:
    edge = {EDGE_OF[rating]: "yes"} if EDGE_OF[rating] else {}
    return move.throw(asked._replace(answers=asked.answers.under(Sheet(texts=edge))))


SCALE = Scale(
    foe=tallied_foe,
    tests=lambda move: move.key in ("test", "advantage", "disadvantage"),
    picks=lambda given: "test",
    rated=rated,
    words={rating: edge or "a plain test" for rating, edge in EDGE_OF.items()},
    rating_shows=True,
    compares=False,
    initiative=lambda me: "2d6",
)

KIT = Kit(
    key="tiny_dungeon",
    name="Tiny Dungeon",
    pitch="One test for everything: roll a 5 or a 6.",
    credit="For Tiny Dungeon, by Brandon McFadden, from Smoking Salamander Games and Gallant Knight Games.",
    rules=(
        "Roll 2d6, and succeed if either shows 5 or 6: 5 times in 9. Advantage makes it 3d6 (19 in 27) and "
        "disadvantage 1d6 (1 in 3). If you have both, disadvantage wins.",
        "A character is some traits, a weapon proficiency and hit points. Each hit takes 1.",
    ),
    leaves="Heritages, their hit points and what each trait does are in the book.",
    needs_book=True,
    character=Layout(character_boxes, moves, {HEALTH: "HP"}),
    foe=Layout(
        lambda draft, new: [HIT_POINTS, Listing("traits", "Traits"), *roll_boxes(draft, new)],
        with_rolls(moves),
        {HEALTH: "HP"},
    ),
    scale=SCALE,
)
