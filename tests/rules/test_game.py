import pytest

import twentyfour
from twentyfour import Game, InputError, Refusal, solve


@pytest.mark.parametrize("rules", [{}, {"format": "party"}, {"format": "class", "untimed": True}])
def test_a_whole_game_can_be_played_from_python(rules):
    game = Game(2, seed=1, **rules)
    while not game.view.winners:
        answers = solve([face.value for face in game.view.cards]) if game.view.cards else []
        if answers and "slap" in game.can(0):
            game.slap(0)
        elif answers and "answer" in game.can(0):
            game.answer(0, answers[0])
        else:
            game.wait()
    assert game.view.winners == (0,)


def test_the_other_moves():
    game = Game(2, seed=1)
    game.wait()
    game.slap(1)
    game.give_up(1)
    game.no_solution(0)
    game.no_solution(1)
    game.choose(1, game.choices(1)[0])
    assert (game.can(0), game.can(1)) == (["choose"], [])
    assert [player.cards for player in game.view.players] == [16, 24]


def test_mistakes_name_their_cause():
    with pytest.raises(InputError, match="colour"):
        Game(2, colour="red")
    with pytest.raises(Refusal, match="cannot be done now"):
        Game(2).slap(0)
    with pytest.raises(Refusal, match="no such seat"):
        Game(2).can(2)


def test_every_public_name_can_be_imported():
    assert all(getattr(twentyfour, name).__name__ == name for name in twentyfour.__all__)
