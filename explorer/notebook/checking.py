"""Check an answer to one of the notebooks' exercises."""

from dataclasses import dataclass
from html import escape
from importlib import import_module
from types import FunctionType

from explorer.engine import parsing
from explorer.engine.errors import InvalidInput, within
from explorer.engine.spec import featured, spec_of
from explorer.lessons.hints import Exercise, Wrong
from explorer.notebook import own_game
from explorer.text import LANGUAGES, say
from explorer.text.language import language

_COLOURS = {"right": "#1b7f4b", "wrong": "#c2410c", "blank": "#8d99ae"}


@dataclass(frozen=True, repr=False)
class Verdict:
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
    return {name: one for module in (*map(import_module, modules), own_game) for name, one in module.EXERCISES.items()}


def _is_blank(answer: object) -> bool:
    """Three dots, or a function that still has them."""
    return answer is ... or (isinstance(answer, FunctionType) and ... in answer.__code__.co_consts)


def check_answer(exercise: str, answer: object, *given: object, lang: str | None = None) -> Verdict:
    """Says that the answer is right, or gives a hint. `given` is whatever else that exercise's cell passes."""
    with within("exercise"):
        exercise = parsing.one_of(exercise, exercises())
    lang = parsing.one_of(language(lang), LANGUAGES)
    if _is_blank(answer):
        return Verdict("blank", say("verdict-blank", lang))
    try:
        facts = exercises()[exercise](answer, *given)
    except Wrong as wrong:
        hint = say(f"hint-{wrong.key or exercise}", lang, **wrong.facts)
    except InvalidInput as error:  # from the student's strategy or law
        hint = error.say(lang)
    else:
        score = f" {say(f'right-{exercise}', lang, **facts)}" if facts else ""
        return Verdict("right", say("verdict-right", lang) + score)
    return Verdict("wrong", say("verdict-wrong", lang, hint=hint))
