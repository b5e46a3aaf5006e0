"""Dead Running: psychics and Nulls. Traits are dice."""

from collections.abc import Iterator

from app.rules.kits.boxes import NOTES, Absent, Box, Number, Pick, illegal
from app.rules.kits.games.foe_rolls import HIT, roll_boxes, tallied_foe, with_rolls
from app.rules.kits.kit import Aim, Asked, Kit, Layout, Move, Standing, Throw, Wanted
from app.rules.kits.ratings import Scale, by_goal, by_rating
from app.rules.kits.sheet import Sheet
from app.rules.words import counted

DICE = ("d4", "d6", "d8", "d10", "d12")
STARTS = {
    "psychic": {"intelligence": "d6", "strength": "d6", "charisma": "d6", "insight": "d6"},
    "null": {"intelligence": "d4", "strength": "d8", "charisma": "d6"},
}
NEEDS = by_rating(2, 3, 4, 6, 8)
OWN_TURN = f"{NEEDS['standard']} or more on a trait hits for 1, unless the GM says otherwise."
FOES_TURN = "You say whether it hits, and a hit takes 1. To give its target a chance, Ask a roll first."
RAISES = {"psychic": 4, "null": 3}
MOST_ON_A_TRAIT = 2
TALENTS = {
    "skimmer": "Skimmer: overhears many minds",
    "pursuer": "Pursuer: follows linked thoughts",
    "diver": "Diver: digs out one buried thought",
    "scavenger": "Scavenger: feeds on dead minds",
}


def calling_of(draft: Sheet) -> str:
    return "null" if draft.texts.get("calling") == "null" else "psychic"


def raises_in(draft: Sheet) -> dict[str, int]:
    starts = STARTS[calling_of(draft)]
    chosen = {trait: draft.texts[trait] for trait in starts if draft.texts.get(trait) in DICE}
    return {trait: DICE.index(chosen.get(trait, start)) - DICE.index(start) for trait, start in starts.items()}


def trait_box(trait: str, draft: Sheet, new: bool) -> Pick:
    if not new:
        return Pick(trait, trait.capitalize(), {die: die for die in DICE})
    calling, raises = calling_of(draft), raises_in(draft)
    left = RAISES[calling] - sum(max(0, each) for each in raises.values())
    reach = DICE[DICE.index(STARTS[calling][trait]) :]
    most = max(0, min(MOST_ON_A_TRAIT, max(0, raises[trait]) + left))
    count = f"{counted(max(0, left), 'raise')} left to spend, two at most on a trait." * (trait == "intelligence")
    return Pick(trait, trait.capitalize(), {die: die for die in reach}, frozenset(reach[most + 1 :]), help=count)


def character_boxes(draft: Sheet, new: bool) -> Iterator[Box]:
    yield Pick("calling", "Calling", {"psychic": "A psychic", "null": "A Null"}, help="Every party needs a Null.")
    for trait in STARTS[calling_of(draft)]:
        yield trait_box(trait, draft, new)
    if calling_of(draft) == "null":
        yield Absent("insight", "A Null has no Insight. Leave it out, or be a psychic.")
        yield Absent("talent", "A Null has no talent. Leave it out, or be a psychic.")
    else:
        yield Pick("talent", "Talent", TALENTS)
    yield NOTES


def finish(sheet: Sheet, old: Sheet | None) -> Sheet:
    if old:
        return sheet
    raises, allowed = raises_in(sheet), RAISES[calling_of(sheet)]
    for trait, raised in raises.items():
        if raised > MOST_ON_A_TRAIT:
            raise illegal(f"A trait takes two raises at most, and {trait.capitalize()} has {raised}. Move one.")
    if (spent := sum(raises.values())) != allowed:
        advice = "Lower a trait" if spent > allowed else "Raise a trait"
        raise illegal(f"You have {allowed} raises to spend, and that is {spent}. {advice}.")
    return sheet


def trait_move(trait: str, die: str) -> Move:
    return Move(trait, trait.capitalize(), "Traits", lambda _: Throw(die), value=die, on_turn=False)


def attack(asked: Asked) -> Throw:
    die = asked.me.sheet.texts[asked.answers.texts["trait"]]
    return Throw(f"{die} vs {asked.answers.numbers['needs']}", HIT)


def character_moves(me: Standing) -> Iterator[Move]:
    traits = STARTS[calling_of(me.sheet)]
    yield from (trait_move(trait, me.sheet.texts[trait]) for trait in traits)
    using = Pick("trait", "With", {trait: trait.capitalize() for trait in ("strength", *traits)})
    needs = Number("needs", "Needs", 1, 12, NEEDS["standard"])
    yield Move("attack", "Attack", "Combat", attack, asks=[using, needs], aim=Aim.FOE)


def foe_moves(me: Standing) -> list[Move]:
    return [Move("hit", "Hit", "Combat", lambda _: Throw("", HIT), value="1", aim=Aim.FOE)]


SCALE = Scale(
    foe=tallied_foe,
    tests=lambda move: move.key in STARTS["psychic"],
    rated=by_goal(NEEDS),
    words={rating: f"{needs} or more" for rating, needs in NEEDS.items()},
    compares=False,
)

KIT = Kit(
    key="dead_running",
    name="Dead Running",
    pitch="Psychics and Nulls, with a die for each trait.",
    credit="By the author of cool points.",
    rules=(
        "Intelligence, Strength, Charisma and Insight are each a die. A raise makes one a size bigger, from d4 up to "
        "d12, and no trait takes more than two.",
        "A psychic has d6 in all four, 4 raises and a talent. A Skimmer overhears crowds, a Pursuer tracks one thought "
        "to the next, a Diver brings up something buried, and a Scavenger lives off the minds of the dead.",
        "A Null has Intelligence d4, Strength d8, Charisma d6 and 3 raises, with neither Insight nor a talent.",
        "Someone in the party must be a Null. If nobody offers, the GM has the app draw lots.",
        "Roll a trait when it matters, and the GM says what the number means.",
        "Ruling: Health is a plain tally, for those who want one. An attack is a trait’s roll, and takes 1 if it "
        f"reaches the GM’s number, which is usually {NEEDS['standard']}.",
    ),
    leaves="Only character creation was ever published, so everything else is the GM’s.",
    character=Layout(character_boxes, character_moves, finish=finish, advice=lambda _: OWN_TURN),
    foe=Layout(roll_boxes, with_rolls(foe_moves), advice=lambda _: FOES_TURN),
    wanted=Wanted("calling", "null", "Null"),
    scale=SCALE,
)
