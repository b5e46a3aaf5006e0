from tests.support.campaign import Returned, exported


def test_a_table_with_conditions_is_imported_whole(server, group):
    words = ["prone", "On fire", "毒 <b>/" + "x" * 20]
    for word in words:
        group.act("GM", "add_condition", fighter=group.seat["Ana"], condition=word)
    file = exported(group)
    copy = Returned(server, file)
    assert exported(copy) == file
    copy.act("GM", "remove_condition", fighter=group.seat["Ana"], condition="on fire")
    assert {each["condition"] for each in copy.view()["conditions"]} == {words[0], words[2]}
