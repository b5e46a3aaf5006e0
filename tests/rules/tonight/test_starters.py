import io
from itertools import pairwise

import pytest

from app.play.packs.reading import read_pack
from app.play.packs.writing import pack_file
from app.rules.battle.army import Army
from app.rules.battle.battle import Battle
from app.rules.battle.prepared_battle import PreparedBattle
from app.rules.handouts.handout import Handout
from app.rules.kits.figures import Foe
from app.rules.kits.shelf import KITS
from app.rules.packs.adding import add_pack
from app.rules.scene.locations import Location
from app.rules.scene.scenario import running_scenario
from app.rules.tonight.starters import STARTERS
from tests.rules.tabletop import Tabletop

each_starter = pytest.mark.parametrize("starter", STARTERS.values(), ids=STARTERS)
CAST = {
    "drowned_tower": ["Archers", "Wolves", "Keiraffen", "Brigands", "Old Gullet"],
    "tomb_of_swords": ["Nab", "Tolly", "Rust Hounds", "The Ghost", "Edric"],
    "lantern_ford": ["Scouts", "Captain Sarn", "Outriders"],
}


@each_starter
@pytest.mark.parametrize("game", [None, *KITS])
def test_a_starter_is_an_ordinary_pack_file_whose_every_foe_can_be_brought_in(starter, game):
    table = Tabletop()
    if game:
        table.act("GM", "choose_kit", kit=game)
    pack = read_pack(io.BytesIO(pack_file(starter.pack())))
    assert pack.but(checksum=None).model_dump() == starter.pack().model_dump()
    table.change(lambda rules: add_pack(rules, pack))
    scenario = running_scenario(table.reader)
    cast = [piece for piece in scenario.script.pieces.values() if piece.note_line.kind == "character"]
    assert [piece.note_line.text for piece in cast] == CAST[starter.key]
    for piece in cast:
        first = table.act("GM", "bring_in", scenario=scenario.id, line=piece.key).created
        assert table.reader.need(Foe, first).kit == (game or "own")


@each_starter
def test_every_room_has_its_own_picture_and_theme_opens_with_words_to_read_and_has_a_roll_to_ask(starter):
    table = Tabletop()
    table.act("GM", "add_starter", starter=starter.key)
    rooms, script = table.reader.all(Location), running_scenario(table.reader).script
    assert [(room.name, room.theme) for room in rooms] == [
        (name, mood.theme) for name, mood in starter.notes.moods.items()
    ]
    assert len({room.picture for room in rooms} - {None}) == len(rooms)
    for room in rooms:
        kinds = [piece.note_line.kind for piece in script.sections[room.heading]]
        plot = ["note", "note"] if room == rooms[0] else []
        assert kinds[: len(plot) + 2] == ["location", *plot, "event"]
        assert {("event", "rated"), ("note", "rated")} & set(pairwise(kinds))
    (handout,) = table.reader.all(Handout)
    assert handout.name in script.text
    assert max(map(len, starter.pack().pictures.values())) < 60_000


def test_the_war_is_ready_to_fight_at_the_ford_with_a_secret_reserve():
    table = Tabletop()
    table.act("GM", "add_starter", starter="lantern_ford")
    (prepared,) = table.reader.all(PreparedBattle)
    assert table.reader.need(Location, prepared.location).name == "The Ford"
    table.act("GM", "start_session")
    table.act("GM", "start_battle", prepared=prepared.id)
    assert [army.name for army in table.reader.all(Army) if army.secret] == ["The Fen Folk"]
    assert table.reader.newest(Battle).name == prepared.name


def test_only_the_gm_adds_a_starter_and_one_undo_takes_it_back():
    table = Tabletop()
    assert table.refused("Ana", "add_starter", starter="lantern_ford").status == 403
    table.act("GM", "add_starter", starter="lantern_ford")
    assert "Lantern" not in " ".join(table.log("Ana"))
    table.act("GM", "undo", entry=table.entry)
    assert not [*table.reader.all(Location), *table.reader.all(Army), *table.reader.all(Handout)]
