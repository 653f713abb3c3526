import pytest

from tests.engine.tables import rule, table


def score(**keys):
    return table(**keys).scores()[0]


@rule("score.research")
@pytest.mark.parametrize(
    ("board", "glass", "both"),
    [
        ("bird", [1, 2, 4, 6, 9, 12, 16], [1, 3, 6, 10, 15, 20, 26]),
        ("snake", [1, 2, 3, 4, 5, 10, 15], [1, 5, 7, 9, 13, 22, 30]),
    ],
)
def test_each_token_scores_its_row(board, glass, both):
    spaces = [f"{row}a" for row in range(1, 8)]
    assert [score(board=board, glass=space).research for space in spaces] == glass
    assert [score(board=board, glass=space, notebook=space).research for space in spaces] == both


@rule("score.research")
def test_a_glass_in_the_lost_temple_scores_its_place():
    points = [score(glass="temple", temple_place=place).research for place in (1, 2, 3, 4)]
    assert points == [23, 21, 20, 19]


@rule("score.temple")
def test_temple_tiles_score_their_face_value():
    assert score(temple_tiles=[2, 6, 11, 6]).temple == 25


@rule("score.idols")
def test_every_idol_scores_three_and_every_empty_slot_its_number():
    points = [score(idols=4 - slotted, slotted=slotted).idols for slotted in range(5)]
    assert points == [22, 21, 19, 16, 12]


@rule("score.guardians")
def test_a_guardian_scores_five_with_or_without_its_boon():
    assert score(guardians=["guardian-1", {"id": "guardian-2", "ready": False}]).guardians == 10


@rule("score.cards")
def test_cards_score_from_deck_hand_and_play_area():
    assert score(hand="hat", deck="tent", play_area="treasure-chest", exiled="brush").cards == 6


@rule("score.fear")
def test_fear_costs_one_a_fear_tile_two_and_resources_are_worth_nothing():
    assert score(hand="fear", deck="fear", play_area="fear", fear_tiles=2).fear == -7
    assert score(coins=9, jewels=9) == score()


@rule("score.tie")
@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        (
            {"glass": "temple", "temple_place": 2, "notebook": "3a"},
            {"glass": "temple", "temple_place": 1},
            [1],
        ),
        (
            {"glass": "7a", "notebook": "7a"},
            {"glass": "temple", "temple_place": 1, "idols": 1},
            [1],
        ),
        ({"glass": "2a"}, {"temple_tiles": [2]}, [0]),
        ({"idols": 2}, {"temple_tiles": [6]}, [0, 1]),
    ],
)
def test_a_tie_goes_to_the_temple_then_to_research_or_else_is_shared(first, second, winners):
    game = table(**first, others=[second])
    assert game.scores()[0].total == game.scores()[1].total
    assert game.winners() == winners
