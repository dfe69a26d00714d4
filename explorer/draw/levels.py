"""A level and its answer, as a scene and as HTML, for the screen and for paper."""

from collections.abc import Iterable

from explorer.draw import chances, game_log, html
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import Scene, last_moves, scene_of
from explorer.engine import Move, Refusal
from explorer.lessons import CHANCE, MOVING, Level
from explorer.text import listed, say, square_name


def question_scene(level: Level, lang: str) -> Scene:
    if level.goal.kind == CHANCE:
        return chances.scene(level.experiment, lang)
    return scene_of(level.game, lang, (), selected=level.goal.source or None, star=level.goal.target or None)


def answer_scene(level: Level, lang: str) -> Scene:
    game, goal = level.game, level.goal
    if goal.kind == CHANCE:
        return question_scene(level, lang)
    if goal.kind in MOVING:
        return scene_of(game, lang, (), paths=last_moves(next(level.solutions())), star=goal.target or None)
    if goal.kind == "mark":
        return scene_of(game, lang, level.reached(), selected=goal.source)
    if goal.kind == "quiz":
        return scene_of(game, lang, None if goal.quiz == "skip" else ())
    if isinstance(verdict := level.verdict(), Move):
        return scene_of(game, lang, (), selected=goal.source, star=goal.target, paths=(verdict,))
    return scene_of(game, lang, (), selected=goal.source, star=goal.target, refused=goal.target, refusal=verdict)


def task(level: Level, lang: str) -> Html:
    """The question on a screen. The squares' names are for a screen reader: the eye has the ring and the star."""
    seen, heard = level.task(lang, named=False), level.task(lang)
    words = seen if seen == heard else [tag("span", seen, aria_hidden="true"), tag("span.unseen", heard)]
    return join(html.speaker(seen, lang), tag("h2", words))


def option_label(level: Level, option: str, lang: str, ids: bool = True) -> Html:
    if option in level.game.players:
        return html.player(option, lang)
    if level.goal.kind == "rule":
        return join(f"{option} " if ids else None, say(f"title-{option}", lang, game=level.game.name))
    return join(option if option.isdigit() else say(option, lang))


def given(level: Level, lang: str, dice_or_cards: bool = True) -> Html:
    """What the pupil needs beside the board: the throws, or who plays with what, and for whom."""
    game = level.game
    if level.goal.kind == "quiz" and (throws := level.quiz().throws):
        rows = (tag("p", html.player(c, lang), " ", map(html.die, dice)) for c, dice in throws.items())
        return tag("div.opening-throws", rows)
    if game.waiting and level.goal.kind != CHANCE:
        return tag("p", say("quiz-teams", lang, n=len(game.rules.teams))) if level.goal.quiz == "teammate" else Html()
    teams = [listed([say(f"player-{colour}", lang) for colour in team], lang) for team in game.rules.teams]
    idle = game.state.discards_in_a_row
    held = tag("p", html.player(game.turn, lang), " ", html.dice_or_cards(game, lang)) if dice_or_cards else None
    return join(
        chances.seen(game, lang) if level.goal.kind == CHANCE else held,
        tag("p.small", say("labelled", lang, label=say("teams", lang), value=" / ".join(teams))) if teams else None,
        tag("p.small", say("discards-in-a-row", lang, n=idle)) if idle else None,
    )


def reason(level: Level, lang: str) -> str:
    """Why a quiz has its answer."""
    game, quiz = level.game, level.quiz()
    told = say(f"why-{quiz.why}", lang, **{"game": game.name, "colour": game.turn} | quiz.facts)
    if quiz.why == "must-play":  # an example, of a card that the player may not hold back
        no = game.rules.refuse_skip(game.state)
        card = no.facts.get("card") if no else None
        move = next(move for move in game.moves() if card in (None, move.using))
        played = [say("told-card", lang, colour=game.turn, card=card)] if card else []
        return " ".join([told, *played, move.say(lang)])
    return told


def not_right(level: Level, marks: Iterable[str], lang: str) -> Html:
    """What heads a wrong answer. Where squares were marked, it gives credit for those that are right."""
    if level.goal.kind != "mark" or not (count := level.count_marks(marks)).found:
        return tag("b", "✗ ", say("wrong", lang))
    found = say("marks-found", lang, n=count.found, total=count.found + count.missing)
    wrong = say("marks-wrong", lang, n=count.wrong) if count.wrong else None
    return join(tag("b", "◐ ", say("partly-right", lang)), tag("p", found, " ", wrong))


def answer(level: Level, lang: str, ids: bool = True) -> Html:
    """The right answer and its reason; for a pupil's screen, without the rules' `ids`."""
    goal = level.goal
    if goal.kind == CHANCE:
        return chances.explanation(level.experiment, lang)
    if goal.kind in MOVING:
        solution = next(level.solutions())
        moments = solution.history()[level.game.length + 1 :]
        told = " ".join(game_log.last_event(moment, lang, ids=ids) for moment in moments)
        return tag("p", say("one-way", lang), " ", told)
    if goal.kind == "mark":
        targets = sorted({move.target for move in level.reached()}, key=level.game.rules.board.index.__getitem__)
        squares = [square_name(target, lang) for target in targets]
        return tag("p", say("answer-marks", lang, n=len(squares), squares=listed(squares, lang)))
    if goal.kind == "quiz":
        right = tag("b", option_label(level, level.quiz().answer, lang))
        return tag("p", say("the-answer", lang), " ", right, ". ", reason(level, lang))
    if isinstance(verdict := level.verdict(), Refusal):
        why = html.refusal(verdict, lang) if ids else html.plain_refusal(verdict, lang)
        return join(tag("p", tag("b", say("answer-illegal", lang))), why)
    return tag("p", tag("b", say("answer-legal", lang)), " ", verdict.say(lang))
