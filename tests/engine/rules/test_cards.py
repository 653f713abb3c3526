import arnak_nb as ak
from tests.engine.tables import (
    STARTERS,
    finish_round,
    legal,
    options,
    play,
    purse,
    refused,
    rule,
    table,
)


@rule("card.play")
def test_a_played_card_reaches_the_play_area_first_so_it_can_exile_itself():
    game = play(table(hand="axe"), "play axe; choose axe from play-area")
    assert (game.position()["exiled"], purse(game)) == (["axe"], {"compasses": 1})


@rule("card.play")
def test_a_card_may_be_played_for_nothing_and_only_a_free_one_leaves_the_main_action():
    game = play(table(hand="hat binoculars"), "play hat")
    assert not game.position()["acted"]
    assert legal(play(game, "play binoculars")) == {"end"}


@rule("card.effects")
def test_a_declined_part_stops_only_what_stands_behind_its_arrow():
    assert purse(play(table(hand="machete"), "play machete; skip")) == {"compasses": 2}
    assert purse(play(table(hand="parrot fear"), "play parrot; skip")) == {}


@rule("card.effects")
def test_what_is_not_optional_cannot_be_skipped():
    game = play(table(hand="lantern"), "play lantern")
    assert refused(game, "skip") == refused(game, "end") == "card.effects"


@rule("card.discard")
def test_a_discarded_card_gives_nothing_and_an_empty_hand_cannot_discard():
    game = play(table(hand="fear gold-pan"), "dig camp-jewel with fear; choose gold-pan")
    assert (purse(game), game.player(0).play_area) == ({"jewels": 1}, ("fear", "gold-pan"))
    assert purse(play(table(hand="fear"), "dig camp-jewel")) == {}


@rule("buy.item")
def test_an_item_costs_coins_and_goes_under_the_deck():
    assert refused(table(coins=1, compasses=9, items="rope"), "buy rope") == "buy.item"
    game = play(table(coins=3, deck="fear", items="rope"), "buy rope")
    assert (purse(game), game.player(0).deck) == ({"coins": 1}, ("fear", "rope"))


@rule("buy.artifact")
def test_an_artifact_costs_compasses_and_may_work_at_once_with_no_tablet():
    game = play(table(compasses=2, artifacts="serpent-idol"), "buy serpent-idol")
    assert (purse(game.after("skip")), game.player(0).play_area) == ({}, ("serpent-idol",))
    assert purse(play(game, "choose resolve")) == {"jewels": 1}
    assert "serpent-idol" in finish_round(game).player(0).hand


@rule("card.artifact-tablet")
def test_an_artifact_from_the_hand_costs_a_tablet_to_play_but_none_to_spend():
    game = table(hand="serpent-idol")
    assert refused(game, "play serpent-idol") == "card.artifact-tablet"
    assert refused(game, "dig camp-coins") is None
    assert purse(play(table(hand="serpent-idol", tablets=1), "play serpent-idol")) == {"jewels": 1}


@rule("row.refill")
def test_the_row_slides_to_the_staff_and_is_refilled_when_the_turn_ends():
    game = table(round=3, coins=9, items="hat rope axe", item_deck="dog tent")
    assert refused(game, "buy dog") == "row.refill"
    assert play(game, "buy hat").position()["items"] == ["rope", "axe"]
    assert play(game, "end").position()["items"] == ["rope", "axe", "dog"]


@rule("row.refill")
def test_a_side_whose_deck_is_empty_is_not_refilled():
    game = table(round=2, compasses=3, artifacts="sundial mortar", artifact_deck="")
    position = play(game, "buy mortar; skip; end").position()
    assert (position["artifacts"], len(position["items"])) == (["sundial"], 4)


@rule("deck.never-shuffle")
def test_what_is_left_of_a_deck_keeps_its_order_from_round_to_round():
    for seed in range(5):
        game = table(deck="fear " * 5 + "hat rope axe dog", layers=[5, 4], hand=STARTERS, seed=seed)
        assert finish_round(game).player(0).deck[:4] == ("hat", "rope", "axe", "dog")


@rule("deck.empty")
def test_an_empty_deck_gives_nothing_until_an_item_is_bought():
    game = table(guardians="guardian-7", idols=1, play_area=STARTERS, coins=1, items="hat")
    assert play(game, "use guardian-7").player(0).hand == ()
    assert play(game, "buy hat; slot draw").player(0).hand == ("hat",)


@rule("card.exile")
def test_exile_reaches_hand_and_play_area_and_fear_returns_to_its_supply():
    game = play(table(hand="torch fear", deck="hat", fear_supply=3), "play torch")
    assert options(game) == {"choose fear from hand", "choose torch from play-area", "skip"}
    position = game.after("choose fear").position()
    assert (position["fear_supply"], position["exiled"]) == (4, [])
    assert play(game, "choose torch").scores()[0].cards == 1


@rule("card.exile")
def test_a_card_that_exiles_itself_stays_when_it_is_spent_for_travel():
    assert play(table(hand="flask"), "dig camp-coins").player(0).play_area == ("flask",)


@rule("card.fear-tile")
def test_with_no_fear_card_left_a_tile_comes_which_is_never_shuffled_but_can_be_exiled():
    assert ak.Game(3, seed=0).position()["fear_supply"] == 19 - 6
    game = table(hand="serpent-idol", deck="axe", tablets=1, fear_supply=0)
    player = finish_round(play(game, "play serpent-idol")).player(0)
    assert (player.fear_tiles, player.hand) == (1, ("axe", "serpent-idol"))
    play(game, "pass; play axe; choose fear-tile from play-area")
    assert (game.player(0).fear_tiles, game.position()["fear_supply"]) == (0, 0)
