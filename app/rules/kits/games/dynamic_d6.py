"""Dynamic D6: four pools, and dice that flow between them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.rules.formulas.rolling import Result
from app.rules.kits.boxes import NOTES, Box, Listing, Number, Pick, illegal, whole_number
from app.rules.kits.games.foe_rolls import HIT, roll_boxes, tallied_foe, with_rolls
from app.rules.kits.kit import Aim, Asked, Deed, Kit, Layout, Move, Standing, Throw
from app.rules.kits.ratings import POOL_NEEDS, POOL_SIZE, Creature, Scale
from app.rules.kits.sheet import Sheet
from app.rules.refusal import NotNow
from app.rules.words import counted, listed

POOLS = {key: key.capitalize() for key in ("fire", "water", "air", "earth")}
MOST_DICE = 20


def links(chain: str) -> list[str]:
    return [move.strip() for move in chain.split(",") if move.strip()]


def read_chain(chain: str) -> str:
    if not links(chain):
        raise illegal("List a chain’s moves with commas between them, like Dash, Leap, Strike.")
    return ", ".join(links(chain))


def boxes(draft: Sheet, new: bool) -> list[Box]:
    return [
        *(Number(key, label, 0, MOST_DICE) for key, label in POOLS.items()),
        Listing("skills", "Skills", "Rating", whole_number(MOST_DICE), rows=3),
        Listing("chains", "Chains", "Moves", read_chain, rows=1, help="Moves in order, like Dash, Leap, Strike."),
    ]


def dice_moved(pool: str, asked: Asked) -> dict[str, int]:
    taken = {key: asked.answers.numbers[key] for key in POOLS if key != pool}
    skill, moved = asked.answers.texts["skill"], sum(taken.values())
    rating = int(asked.me.sheet.values_in("skills").get(skill, 0))
    if moved > rating:
        allows = f"{skill} moves {counted(rating, 'die', 'dice')} at most. Move fewer."
        raise NotNow("too_many_dice", allows if skill else "It takes a skill to move dice. Choose one.")
    for key, dice in taken.items():
        if dice > (held := asked.me.number(key)):
            raise NotNow("too_many_dice", f"{POOLS[key]} holds {counted(held, 'die', 'dice')}. Move fewer from it.")
    return {pool: moved} | {key: -dice for key, dice in taken.items()}


def pool_test(pool: str, asked: Asked) -> Throw:
    shifts = dice_moved(pool, asked)
    dice = asked.me.number(pool) + shifts[pool]
    if not dice:
        raise NotNow("no_dice", f"{POOLS[pool]} is empty. Move dice into it, or end the turn.")
    chain = asked.answers.texts.get("chain", "")
    deed = Deed(does="own", detail=asked.me.sheet.values_in("chains")[chain]) if chain else None
    if asked.other or "wounds" in asked.answers.numbers:
        deed = HIT.but(amount=asked.answers.numbers.get("wounds", 1))
    label = ", ".join(filter(None, (POOLS[pool], asked.answers.texts["skill"], chain)))
    return Throw(f"{dice}d6>=4 vs {asked.answers.numbers['threshold']}", deed, label=label, shifts=shifts)


def pool_moves(me: Standing) -> Iterator[Move]:
    skills = {name: f"{name} {int(rating)}" for name, rating in me.sheet.values_in("skills").items()}
    chains = {name: name for name in me.sheet.values_in("chains")}
    for pool, label in POOLS.items():
        asks: list[Box] = [
            Pick("skill", "Skill", {"": "None"} | skills),
            *(Number(key, f"From {name} ({me.number(key)})", 0, 99, 0) for key, name in POOLS.items() if key != pool),
            Number("threshold", "Threshold", 1, 99, 1),
            *([Pick("chain", "Chain", {"": "None"} | chains)] if chains else []),
        ]
        yield Move(
            pool, label, "Pools", partial(pool_test, pool), value=str(me.number(pool)), asks=asks, aim=Aim.ANYONE
        )


def moves(me: Standing) -> list[Move]:
    fire, *others = pool_moves(me)
    asks = [*(box for box in fire.asks if box.key != "chain"), Number("wounds", "Wounds if it hits", 1, 99, 1)]
    return [fire, *others, Move("attack", "Attack", "Combat", fire.throw, asks=asks, aim=Aim.FOE)]


def carry_out(deed: Deed, result: Result, sheet: Sheet) -> tuple[str, Sheet]:
    done, missed = links(deed.detail)[: result.total], links(deed.detail)[result.total :]
    return (listed(done) if done else "no move") + (f", but not {listed(missed)}" if done and missed else ""), sheet


def foe_from(creature: Creature) -> Sheet:
    """It attacks with its pools, so a stat line's bonus to hit says nothing here."""
    dice = POOL_SIZE[creature.best]
    attacks = tuple(replace(each, to_hit=None) for each in creature.attacks)
    return tallied_foe(replace(creature, pools=True, attacks=attacks)).with_numbers(**dict.fromkeys(POOLS, dice))


SCALE = Scale(
    foe=foe_from,
    tests=lambda move: move.key in POOLS,
    settles=("threshold", "chain"),
    words={rating: counted(needs, "success", "successes") for rating, needs in POOL_NEEDS.items()},
    initiative=lambda me: "2d6",
)

KIT = Kit(
    key="dynamic_d6",
    name="Dynamic D6",
    pitch="Four elemental pools of dice, and chains of moves.",
    credit="For the Dynamic d6 system of Fireborn, from Fantasy Flight Games.",
    rules=(
        "You have four pools of d6: Fire, Water, Air and Earth. Roll one, count the dice that show 4 or more, and "
        "compare that with the threshold.",
        "Before you roll, a skill lets you bring in as many dice as its rating from your other pools. They stay where "
        "you put them until the turn ends.",
        "An action can be a chain of moves. Ruling: You write your own chains on your sheet, and each success carries "
        "out the next move.",
        "Ruling: Wounds come off health, a plain tally for those who want one. Attack rolls Fire, and any pool can be "
        "aimed at someone. An aimed roll that meets its threshold deals 1 wound, or as many as you give for Attack.",
    ),
    leaves="The skills, the moves, what a wound does and everything about dragons are in the book.",
    needs_book=True,
    character=Layout(lambda draft, new: [*boxes(draft, new), NOTES], moves),
    foe=Layout(lambda draft, new: [*boxes(draft, new), *roll_boxes(draft, new)], with_rolls(moves)),
    resolve=carry_out,
    effects=POOLS,
    lasts="turn",
    scale=SCALE,
)
