def test_the_dialog_speaks_of_the_gms_approval_only_where_it_is_needed(group):
    for at_once in (True, False):
        group.act("GM", "set_house_rules", self_compels_at_once=at_once)
        dialog = group.page("Ana").text.partition('<dialog id="self-compel"')[2].partition("</dialog>")[0]
        assert ("at once" in dialog, "GM" in dialog) == (at_once, not at_once)
