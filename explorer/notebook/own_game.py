"""The exercises on a game of the student's own."""

from explorer.analysis.own_law import with_law
from explorer.analysis.simulation import simulate
from explorer.engine.game import Game
from explorer.engine.spec import featured
from explorer.lessons.hints import Exercise, Wrong, a_function

GAMES, MOST_TURNS, SHORTEST, LONGEST = 100, 500, 40, 60


def a_one_throws_again(answer: object, game: Game) -> None:
    changed = with_law(game, "L6", plays_again=a_function(answer))
    for seat, colour in enumerate(changed.players):
        states = {die: changed.given((die,)).state for die in range(1, 7)}
        for state in states.values():
            state.turn = seat
        again = {die for die, state in states.items() if changed.rules.referee(state).plays_again()}
        if again != {1, 6} and seat:
            raise Wrong("game-1-colour", colour=colour)
        if again != {1, 6}:
            raise Wrong("game-1-never" if not again else "game-1-six" if again == {1} else "")


def a_game_for_break_time(answer: object) -> None:
    if not isinstance(answer, Game) or answer.name in featured():
        raise Wrong
    results = simulate(answer, GAMES, max_turns=MOST_TURNS, workers=1)
    if results.unfinished:
        raise Wrong("game-2-stuck", n=results.unfinished, total=GAMES, limit=MOST_TURNS)
    if not SHORTEST <= (turns := round(results.length().value)) <= LONGEST:
        raise Wrong("game-2-short" if turns < SHORTEST else "game-2-long", n=turns)


EXERCISES: dict[str, Exercise] = {"game-1": a_one_throws_again, "game-2": a_game_for_break_time}
