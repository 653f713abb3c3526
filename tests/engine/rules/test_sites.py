import pytest

from tests.engine.tables import (
    at,
    finish_round,
    legal,
    options,
    play,
    purse,
    refused,
    rule,
    site,
    table,
)


@rule("dig.action")
def test_digging_places_an_archaeologist_and_resolves_a_camp_or_a_discovered_site():
    game = table(hand="funding-car", sites={"I-1": site("coin-tablets")})
    assert refused(game, "dig I-2") == "dig.action"
    play(game, "dig I-1")
    assert (purse(game), at(game, "I-1")["archaeologists"]) == ({"coins": 1, "tablets": 2}, [0])


@rule("dig.archaeologist")
@pytest.mark.parametrize("move", ["dig camp-jewel", "discover I-1"])
def test_with_both_archaeologists_out_there_is_no_travel(move):
    sites = {"camp-coins": site(seats=[0]), "camp-tablets": site(seats=[0])}
    assert refused(table(coins=2, compasses=3, sites=sites), move) == "dig.archaeologist"


@rule("dig.space")
def test_an_open_second_space_costs_two_boots_and_then_the_camp_is_full():
    game = table(hand="fear fear fear", blocked="", others=[{"hand": "horse"}])
    play(game, "dig camp-tablets with fear; end; play horse; end")
    assert legal(game, "dig camp-tablets") == {"dig camp-tablets with fear, fear"}
    assert refused(play(game, "dig camp-tablets; end"), "dig camp-tablets") == "dig.space"


@rule("dig.space")
def test_the_cheaper_first_space_is_taken_whenever_it_is_free():
    game = table(hand="fear", blocked="", sites={"camp-coins": site(seats=[-1, 1])})
    assert at(play(game, "dig camp-coins with fear"), "camp-coins")["archaeologists"] == [0, 1]


@rule("discover.action")
def test_a_discovery_resolves_its_idol_then_its_tile_and_then_wakes_a_guardian():
    game = table(
        hand="funding-car",
        compasses=3,
        sites={"I-1": {"idol": "exile"}},
        site_tiles={"I": ["fear-tablet-jewel", "..."]},
        guardian_stack="guardian-4 ...",
    )
    assert options(play(game, "discover I-1")) == {"choose funding-car from play-area", "skip"}
    assert purse(play(game, "skip")) == {"tablets": 1, "jewels": 1}
    assert at(game, "I-1") == site("fear-tablet-jewel", "guardian-4", [0])


@rule("discover.action")
@pytest.mark.parametrize(("place", "compasses"), [("I-1", 3), ("II-1", 6)])
def test_a_discovery_costs_three_or_six_compasses(place, compasses):
    move = f"discover {place} with horse"
    assert refused(table(hand="horse", compasses=compasses - 1), move) == "discover.action"
    assert refused(table(hand="horse", compasses=compasses), move) is None


@rule("discover.once")
def test_a_discovered_site_is_dug_for_travel_alone():
    game = table(hand="funding-car", compasses=3, sites={"I-1": site("jewel")})
    assert refused(game, "discover I-1") == "discover.once"
    assert purse(play(game, "dig I-1")) == {"compasses": 3, "jewels": 1}


@rule("site.activate")
def test_who_stands_on_a_site_matters_to_activating_only_if_the_card_says_so():
    sites = {"camp-coins": site(seats=[1]), "camp-tablets": site(guardian="guardian-1")}
    game = table(hand="lantern dog", sites=sites)
    assert purse(play(game.copy(), "play lantern; choose camp-coins")) == {"coins": 2}
    assert refused(play(game, "play dog"), "choose camp-coins") == "site.activate"
    assert "archaeologists" not in at(play(game, "choose camp-tablets"), "camp-tablets")


@rule("site.relocate")
def test_relocating_needs_a_free_space_elsewhere_and_escapes_the_guardian():
    sites = {"I-1": site("jewel", "guardian-1", [0]), "camp-coins": site(seats=[1])}
    game = play(table(hand="pathfinders-staff", tablets=1, sites=sites), "play pathfinders-staff")
    for place in ("I-1", "camp-coins", "I-2"):
        assert refused(game, f"choose {place}") == "site.relocate"
    assert finish_round(play(game, "choose camp-tablets")).scores()[0].fear == 0


@rule("guardian.overcome")
def test_overcoming_takes_an_archaeologist_at_the_site_and_the_guardians_cost():
    def facing(seat, coins):
        return table(coins=coins, sites={"I-1": site("jewel", "guardian-8", [seat])})

    assert refused(facing(1, coins=4), "overcome I-1") == "guardian.overcome"
    assert refused(facing(0, coins=3), "overcome I-1") == "guardian.overcome"
    game = play(facing(0, coins=4), "overcome I-1")
    assert (purse(game), game.player(0).guardians) == ({}, (("guardian-8", True),))
    assert "guardian" not in at(game, "I-1")


@rule("guardian.overcome", "card.discard")
def test_a_guardians_discard_needs_a_card_and_is_paid_before_any_free_action():
    keys = {"coins": 1, "arrowheads": 1, "sites": {"I-1": site("jewel", "guardian-2", [0])}}
    assert refused(table(**keys), "overcome I-1") == "card.discard"
    game = play(table(hand="hat fear", **keys), "overcome I-1")
    assert legal(game) == {"choose hat", "choose fear"}


@rule("guardian.no-block")
def test_a_guardian_stays_from_round_to_round_and_stops_nobody_digging():
    game = table(deck="funding-car", sites={"I-1": site("jewel", "guardian-1")})
    play(finish_round(game), "pass; dig I-1")
    assert (purse(game), at(game, "I-1")["guardian"]) == ({"jewels": 1}, "guardian-1")


@rule("guardian.fear")
def test_each_archaeologist_at_a_guarded_site_brings_a_fear_card():
    keys = {"blocked": "", "sites": {"camp-coins": site(None, "guardian-1", [0, 0])}}
    assert table(**keys).scores()[0].fear == 0
    assert finish_round(table(**keys)).scores()[0].fear == -2
    assert finish_round(table(lasting="war-mask", **keys)).scores()[0].fear == 0


@rule("guardian.boon")
def test_a_boon_works_once_a_game():
    game = play(table(guardians="guardian-7 guardian-1", deck="fear"), "use guardian-7")
    assert refused(game, "use guardian-1") == "guardian.boon"
    play(finish_round(play(game, "dig camp-coins with guardian-1")), "pass")
    assert refused(game, "use guardian-7") == "guardian.boon"
    assert refused(game, "dig camp-coins with guardian-1") == "guardian.boon"


@rule("idol.gain")
def test_a_level_two_site_gives_two_idols_and_only_the_face_up_reward():
    game = table(
        hand="horse",
        compasses=6,
        sites={"II-1": {"idol": "coin"}},
        site_tiles={"II": ["tablets-jewel"]},
    )
    play(game, "discover II-1")
    assert (game.player(0).idols, purse(game)) == (2, {"coins": 1, "tablets": 2, "jewels": 1})


@rule("idol.slot")
def test_slotting_is_a_free_action_and_the_jewel_costs_a_coin():
    game = table(idols=2, acted=True)
    assert refused(game, "slot jewel") == "idol.slot"
    play(game, "slot coin-compass; slot jewel")
    assert (purse(game), game.player(0).slotted) == ({"compasses": 1, "jewels": 1}, 2)


@rule("idol.four-slots")
def test_four_filled_slots_stay_filled_unless_the_stone_key_empties_one():
    game = finish_round(table(idols=1, slotted=4, deck="stone-key", tablets=1))
    assert refused(play(game, "pass"), "slot tablets") == "idol.four-slots"
    play(game, "play stone-key")
    assert (game.scores()[0].idols, refused(game, "slot tablets")) == (15 + 4, None)
