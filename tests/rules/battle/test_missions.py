import pytest

from app.rules.asks.ask import Ask
from app.rules.battle.mission import Mission, PastMission
from app.rules.battle.mission_rolls import verdict_on
from app.rules.battle.spotlight import Spotlight, spotlit
from app.rules.fight.fight import Fighter
from app.rules.seat import gm_of
from app.rules.viewer import TV
from tests.rules.battle.field import Field


@pytest.fixture
def field():
    field = Field()
    return field.start(suppliers={"leadership": field.ana}).fight([0, 1], [2, 4])


def propose(field, by="Ben", side=0, factor="heaven"):
    return field.move(by, "add_mission", side=side, factor=factor, text="Call the storm").created


@pytest.mark.parametrize(
    ("factor", "outcome", "holder"),
    [
        ("heaven", "won", 0),
        ("heaven", "lost", 1),
        ("heaven", "tied", None),
        ("earth", "won", 0),
        ("earth", "called_off", 1),
        ("morale", "won", 0),
        ("morale", "lost", 1),
    ],
)
def test_the_winners_side_gets_the_factor(field, factor, outcome, holder):
    mission = propose(field, factor=factor)
    field.act("GM", "resolve_mission", mission=mission, outcome=outcome)
    assert field.battle.factors.get(factor) == holder
    assert field.refused("GM", "resolve_mission", mission=mission, outcome="won").error == "mission_over"


def test_a_supplier_gives_up_the_factor_by_volunteering(field):
    mission = propose(field)
    field.act("Ana", "join_mission", mission=mission)
    assert field.log()[-1] == "Ana joined the mission “Call the storm”, giving up Leadership"
    field.act("Ana", "leave_mission", mission=mission)
    assert (field.battle.strengths, field.battle.suppliers) == ((3, 1), {})


def test_a_factor_lost_to_the_enemy_loses_its_supplier(field):
    field.act("GM", "resolve_mission", mission=propose(field, "GM", 1, "leadership"), outcome="won")
    assert (field.battle.factors["leadership"], field.battle.suppliers) == (1, {})


def test_a_player_goes_on_one_mission_at_a_time(field):
    propose(field)
    other = propose(field, "Cy")
    assert field.refused("Ben", "join_mission", mission=other).error == "on_a_mission"
    assert field.denied("Ben", "add_mission", side=0, factor="earth", text="Again") == (409, "on_a_mission")


def test_a_mission_stays_open_across_rounds_and_is_settled_between_them(field):
    mission = propose(field)
    field.move("GM", "next_round")
    assert field.refused("GM", "resolve_mission", mission=mission, outcome="won").error == "wrong_phase"
    assert field.denied("Cy", "add_mission", side=0, factor="earth", text="Now") == (409, "wrong_phase")
    field.fight([0, 0], [0, 0]).act("GM", "resolve_mission", mission=mission, outcome="won")
    assert field.battle.strengths == (5, 1)


def test_missions_lapse_when_the_fighting_ends(field):
    propose(field)
    field.move("GM", "end_battle")
    assert field.reader.all(Mission) == []
    assert [(past.fate, past.volunteers) for past in field.reader.all(PastMission)] == [("lapsed", ("Ben",))]


def test_a_removed_seat_leaves_its_mission_and_its_factor_stays(field):
    propose(field)
    for seat in (field.ana, field.ben):
        field.act("GM", "remove_seat", seat=seat)
    assert (field.reader.newest(Mission).volunteers, field.battle.strengths) == ((), (4, 1))


def test_a_roll_is_asked_only_for_a_mission_that_is_being_played(field):
    asking = {"seats": [field.ben], "text": "Climb the mast"}
    assert field.refused("GM", "ask_roll", **asking, mission="m0").status == 404
    mission, proposed = propose(field), field.entry
    field.act("GM", "ask_roll", **asking, mission=mission)
    assert field.refused("GM", "undo", entry=proposed).status == 409
    field.act("GM", "resolve_mission", mission=mission, outcome="won")
    assert field.refused("GM", "ask_roll", **asking, mission=mission).error == "mission_over"


def opposed(field, mission, goal=12, **more):
    fields = {"seats": [field.ana, field.ben], "text": "Climb", "against_formula": "d20", "against_faces": [goal]}
    return field.act("GM", "ask_roll", **fields, mission=mission, **more).created


def answer(field, by, ask, face):
    return field.act(by, "answer_ask", ask=ask, formula="d20", faces=[face]).created


def verdicts(field, mission):
    """The GM's, and the TV's."""
    return tuple(verdict_on(field.reader, mission, viewer) for viewer in (gm_of(field.reader).viewer, TV))


def test_one_mission_has_the_spotlight_until_it_is_settled_or_the_battle_moves_on(field):
    first, second = propose(field), propose(field, "Cy")
    assert field.refused("Ana", "spotlight_mission", mission=first).status == 403
    for mission in (first, None, first, second):
        field.act("GM", "spotlight_mission", mission=mission)
        assert [light.id for light in field.reader.all(Spotlight)] == [mission] * bool(mission)
    field.act("GM", "resolve_mission", mission=second, outcome="won")
    assert spotlit(field.reader) is None
    field.act("GM", "undo", entry=field.entry)
    assert spotlit(field.reader).id == second
    field.move("GM", "next_round")
    assert spotlit(field.reader) is None


def test_a_missions_fight_is_its_volunteers(field):
    empty, mission = propose(field, "GM"), propose(field)
    assert field.refused("GM", "start_mission_fight", mission=empty).error == "no_volunteers"
    field.act("GM", "start_mission_fight", mission=mission)
    assert [each.id for each in field.reader.all(Fighter)] == [field.ben]
    assert spotlit(field.reader).id == mission
    assert field.refused("GM", "start_mission_fight", mission=mission).error == "fight_running"


def test_the_best_answer_suggests_the_outcome_and_follows_a_boost_after_the_ask_is_closed(field):
    field.act("GM", "start_session")
    mission = propose(field)
    ask = opposed(field, mission)
    assert verdicts(field, mission) == (None, None)
    answer(field, "Ana", ask, 3)
    anas = field.entry
    assert verdicts(field, mission) == ("lost", "lost")
    roll = answer(field, "Ben", ask, 12)
    assert verdicts(field, mission) == ("tied", "tied")
    field.act("GM", "undo", entry=anas)
    field.act("GM", "close_ask", ask=ask)
    field.act("Ben", "boost", roll=roll)
    assert verdicts(field, mission) == ("won", "won")
    field.act("GM", "resolve_mission", mission=mission, outcome="won")
    assert [each.text() for each in field.reader.newest(PastMission).rolls] == ["Ben rolled 14 against the GM’s 12"]


@pytest.mark.parametrize(("secrecy", "kept"), [("private", []), ("hide_goal", ["Ben rolled 15"])])
def test_a_secret_roll_lights_the_gms_screen_alone_and_stays_out_of_the_report(field, secrecy, kept):
    mission = propose(field)
    answer(field, "Ben", opposed(field, mission, **{secrecy: True}), 15)
    assert verdicts(field, mission) == ("won", None)
    field.act("GM", "resolve_mission", mission=mission, outcome="won")
    assert [each.text() for each in field.reader.newest(PastMission).rolls] == kept
    assert field.reader.all(Ask) == []
