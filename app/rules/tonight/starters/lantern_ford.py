"""Lantern Ford, a war in one evening."""

from importlib.resources import files

from app.rules.battle.army import BANNERS
from app.rules.battle.prepared_battle import OfferedMission
from app.rules.packs.pack import PackedArmy, PackedBattle, PackedHandout
from app.rules.scene.starters import Mood, StarterNotes
from app.rules.tonight.starters.starter import Starter

_NOTES = StarterNotes(
    "Lantern Ford",
    "Six hundred farmers must hold a river against an army. A short war, with one great battle.",
    files(__package__).joinpath("lantern_ford.txt").read_text(encoding="utf-8"),
    {
        "The War Tent": Mood("Stubborn hope", "A scythe, newly straightened", 1),
        "The Beacon Hill": Mood("Exposed", "Wind in an iron basket", 2),
        "The Ford": Mood("Hold the line", "One lantern on the bank", 2),
        "The Morning After": Mood("Weary mercy", "A banner used as a blanket", 1),
    },
)

_TERMS = """\
To the people of the Vale.

You will give up your harvest, your horses and one child in five for my ranks. In return I will protect you from \
armies such as mine. You have a truce until noon to be grateful.

The Margrave

P.S. The larks at Lantern Ford were always up before the sun. Be like them."""

_ARMIES = (
    PackedArmy(
        id="vale",
        name="The Vale Levy",
        troops=600,
        colour=BANNERS.index("Green"),
        qualities={"morale": 3, "leadership": 1},
        notes="The heroes' side. Give a player its command.",
    ),
    PackedArmy(
        id="host",
        name="The Margrave's Host",
        troops=900,
        colour=BANNERS.index("Crimson"),
        qualities={"morale": 1, "leadership": 2, "discipline": 2, "weapons": 2},
        notes="It attacks hard at first, and grows careful once it has lost half its Size.",
    ),
    PackedArmy(
        id="fen",
        name="The Fen Folk",
        troops=350,
        colour=BANNERS.index("Teal"),
        qualities={"morale": 2, "weapons": 1},
        notes="The Vale's reserve. They come after the first Reckoning, if the beacon was lit.",
    ),
)

_BATTLE = PackedBattle(
    name="The Battle of Lantern Ford",
    location="lantern_ford",
    armies=("vale", "host"),
    reserves=(("fen",), ()),
    factors={"morale": 0, "earth": 0, "leadership": 1, "discipline": 1, "weapons": 1},
    missions=(
        OfferedMission(side=0, factor="leadership", text="Take Captain Sarn's banner, or win her over"),
        OfferedMission(side=0, factor="discipline", text="Break the mill dam, and flood their ranks"),
        OfferedMission(side=0, factor="weapons", text="Swim across and burn the arrow carts"),
    ),
)

LANTERN_FORD = Starter(
    key="lantern_ford",
    notes=_NOTES,
    pictures=("the_war_tent", "the_beacon_hill", "lantern_ford", "the_morning_after"),
    cover_picture="lantern_ford",
    threats={"A horn sounds the alarm": 1, "Panic in the levy": 2, "Riders on the flank": 2},
    handout=PackedHandout(name="The Margrave's terms", text=_TERMS),
    armies=_ARMIES,
    battles=(_BATTLE,),
)
