import pytest

from tests.engine.tables import gold, legal, play, purse, refused, rule, site, table

OPEN = {"I-1": site("jewel"), "I-3": site("coin-tablets"), "II-1": site("tablets-jewel")}


@rule("cost.pay")
def test_a_cost_is_paid_in_full_before_its_reward():
    # The space's bonus tile would give the very tablet that is missing.
    game = table(glass="1a", arrowheads=1, jewels=0, bonus={"2b": ["tablet"]})
    assert refused(game, "research glass 2b") == "cost.pay"


@rule("cost.coins-not-wild")
@pytest.mark.parametrize("move", ["research glass 1b", "buy mortar"])
def test_coins_stand_in_for_no_other_resource(move):
    assert refused(table(coins=9, artifacts="mortar"), move) == "cost.coins-not-wild"


@rule("cost.discount")
def test_a_discount_never_pays_out_and_does_not_last():
    game = table(hand="fishing-rod", items="hat tent")
    assert refused(play(game, "play fishing-rod"), "buy tent") == "cost.discount"
    assert purse(play(game, "buy hat")) == {}
    game = table(hand="sturdy-boots", sites=OPEN, assistants="assistant-boot")
    assert refused(play(game, "play sturdy-boots"), "dig I-1") is not None
    assert legal(play(game, "dig camp-coins"), "use") == {"use assistant-boot with pilot"}


@rule("travel.pay")
def test_cards_assistants_and_boons_pay_for_travel_and_are_used_up():
    game = table(hand="funding-car", assistants="assistant-car", guardians="guardian-3", sites=OPEN)
    assert legal(game, "dig I-1") == {
        f"dig I-1 with {source}" for source in ("funding-car", "assistant-car", "guardian-3")
    }
    assert game.after("dig I-1 with funding-car").player(0).play_area == ("funding-car",)
    player = play(game, "dig II-1 with assistant-car, guardian-3").player(0)
    assert (player.assistants[0].ready, player.guardians[0].ready) == (False, False)


@rule("travel.pay")
def test_a_payment_with_a_needless_source_is_refused():
    assert refused(table(hand="fear hat"), "dig camp-coins with fear, hat") == "travel.pay"


@rule("travel.either-or")
def test_a_card_gives_its_icons_or_its_effect():
    spent = play(table(hand="hat"), "dig camp-tablets with hat")
    assert (purse(spent), refused(spent, "play hat")) == ({"tablets": 2}, "travel.either-or")
    played = play(table(hand="hat"), "play hat")
    assert refused(played, "dig camp-tablets with hat") == "travel.either-or"


@rule("travel.hierarchy")
@pytest.mark.parametrize(
    ("card", "pays_for"),
    [
        ("mortar", "boot car boat plane"),
        ("funding-car", "boot car"),
        ("funding-boat", "boot boat"),
        ("fear", "boot"),
    ],
)
def test_an_icon_pays_for_itself_and_those_below_it(card, pays_for):
    game = table(board="snake", hand=card, sites=OPEN | {"I-7": site("coin-arrowhead")})
    for icon, place in {"boot": "camp-coins", "car": "I-1", "boat": "I-3", "plane": "I-7"}.items():
        verdict = None if icon in pays_for.split() else "travel.hierarchy"
        assert refused(game, f"dig {place} with {card}") == verdict


@rule("travel.two-icons")
def test_two_icons_come_from_two_sources_or_from_one_that_shows_two():
    game = table(hand="funding-car exploration-car horse", sites=OPEN)
    assert legal(game, "dig II-1") == {
        "dig II-1 with horse",
        "dig II-1 with exploration-car, funding-car",
    }
    assert refused(game, "dig II-1 with funding-car") == "travel.two-icons"
    assert refused(game, "dig I-1 with horse") is None


@rule("travel.spare")
def test_a_spare_icon_can_pay_until_the_turn_ends():
    game = play(table(hand="journal", assistants="assistant-boot"), "dig camp-tablets with journal")
    assert game.position()["spare"] == ["boat"]
    assert purse(game.after("use assistant-boot with spare")) == {"tablets": 2, "arrowheads": 1}
    assert refused(play(game, "end; pass"), "use assistant-boot with spare") == "travel.spare"


@rule("travel.pilot")
def test_two_coins_hire_a_plane_as_often_as_you_like():
    assert purse(play(table(coins=5, sites=OPEN), "dig II-1 with pilot, pilot"))["coins"] == 1
    assert refused(table(coins=3, sites=OPEN), "dig II-1 with pilot, pilot") == "travel.pilot"


@rule("travel.pilot")
def test_the_coin_that_a_guardian_asks_for_cannot_also_hire_a_pilot():
    guarded = {"I-1": site("jewel", "guardian-3", [0])}
    assert legal(table(coins=2, arrowheads=1, sites=guarded), "overcome") == set()
    assert purse(play(table(coins=3, arrowheads=1, sites=guarded), "overcome I-1")) == {}


@rule("travel.fear")
def test_fear_has_no_effect_but_its_boot_travels():
    game = table(hand="fear")
    assert (refused(game, "play fear"), refused(game, "dig camp-coins")) == ("travel.fear", None)


def test_the_ocarina_makes_planes_of_cards_assistants_boons_and_discounts():
    keys = {"lasting": "guardians-ocarina", "sites": OPEN | {"II-3": site("arrowhead-jewel")}}
    game = table(hand="fear", assistants=[gold("assistant-car")], guardians="guardian-3", **keys)
    assert legal(game, "dig II-3") == {
        "dig II-3 with assistant-car",
        "dig II-3 with fear, guardian-3",
    }
    assert "dig II-3" in legal(play(table(hand="sturdy-boots", **keys), "play sturdy-boots"))


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        # 5 camps x 2 cards, 1 free card, and pass.
        ({"hand": "fear fear funding-car"}, 12),
        # 5 camps x 3 sources, 8 level I sites x (a card or a pilot), 2 cards to play, and pass.
        ({"hand": "funding-car funding-boat", "coins": 2, "compasses": 3}, 34),
        # 4 free camps x 2 cards, the second space with both Fear or Fear and Hat, Hat, and pass.
        ({"hand": "fear fear hat", "blocked": "", "sites": {"camp-coins": site(seats=[1])}}, 12),
        # The glass to 1a or 1b, 4 slot effects (no coin for the jewel), and pass.
        ({"compasses": 1, "arrowheads": 1, "jewels": 1, "idols": 1}, 7),
    ],
)
def test_fixed_positions_have_the_number_of_moves_counted_by_the_rules(keys, count):
    assert len(table(items="", artifacts="", **keys).legal_moves()) == count
