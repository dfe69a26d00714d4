"""Check an answer to one of the notebooks' exercises."""

from dataclasses import dataclass
from html import escape
from importlib import import_module
from types import FunctionType

from explorer.analysis.own_code import with_law
from explorer.analysis.simulation import simulate
from explorer.engine import Game, InvalidInput, featured, parsing, spec_of, within
from explorer.lessons.chances import Exercise, Wrong, a_function
from explorer.text import LANGUAGES, language, say

# For the exercises on a game of the student's own.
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


OWN_GAME: dict[str, Exercise] = {"game-1": a_one_throws_again, "game-2": a_game_for_break_time}


_COLOURS = {"right": "#1b7f4b", "wrong": "#c2410c", "blank": "#8d99ae"}


@dataclass(frozen=True, repr=False)
class Feedback:
    """True if the answer is right."""

    kind: str
    told: str

    def __bool__(self) -> bool:
        return self.kind == "right"

    def __repr__(self) -> str:
        return self.told

    def _repr_html_(self) -> str:
        style = f"border-left: 4px solid {_COLOURS[self.kind]}; padding: 4px 10px; white-space: pre-wrap"
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{escape(self.told)}</div>'


def exercises() -> dict[str, Exercise]:
    modules = filter(None, (spec_of(game).teaching.notebook_exercises for game in featured()))
    return {name: one for module in map(import_module, modules) for name, one in module.EXERCISES.items()} | OWN_GAME


def _is_blank(answer: object) -> bool:
    """Three dots, or a function that still has them."""
    return answer is ... or (isinstance(answer, FunctionType) and ... in answer.__code__.co_consts)


def check_answer(exercise: str, answer: object, *given: object, lang: str | None = None) -> Feedback:
    """Says that the answer is right, or gives a hint. `given` is whatever else that exercise's cell passes."""
    with within("exercise"):
        exercise = parsing.one_of(exercise, exercises())
    lang = parsing.one_of(language(lang), LANGUAGES)
    if _is_blank(answer):
        return Feedback("blank", say("verdict-blank", lang))
    try:
        facts = exercises()[exercise](answer, *given)
    except Wrong as wrong:
        hint = say(f"hint-{wrong.key or exercise}", lang, **wrong.facts)
    except InvalidInput as error:  # from the student's strategy or law
        hint = error.say(lang)
    else:
        score = f" {say(f'right-{exercise}', lang, **facts)}" if facts else ""
        return Feedback("right", say("verdict-right", lang) + score)
    return Feedback("wrong", say("verdict-wrong", lang, hint=hint))
