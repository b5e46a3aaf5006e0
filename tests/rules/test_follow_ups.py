from app.rules.battle.army import Army
from app.rules.no_change import NoChange


def test_a_rule_that_is_not_an_action_has_its_follow_ups(lobby):
    """Uploads and packs are such rules."""
    guard, mob = (lobby.act("GM", "add_army", name=name, troops=100).created for name in ("Guard", "Mob"))
    lobby.act("GM", "prepare_battle", name="The Ford", armies=[guard, mob])

    def disband(draft):
        draft.remove(draft.need(Army, mob))
        return NoChange(sender=lobby.gm)

    assert lobby.change(disband).warnings == ("The prepared battle The Ford cannot start without Mob.",)
