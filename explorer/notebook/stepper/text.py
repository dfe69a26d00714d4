"""What the stepper says, as HTML that needs no style sheet."""

from explorer.app.play.session import Session
from explorer.draw import game_log, shapes
from explorer.draw.figures.hover import with_a
from explorer.draw.game_picture import BANNER, banner
from explorer.draw.html import join, tag
from explorer.draw.palette import WARNING
from explorer.engine.game import Game
from explorer.engine.moves import Move, Refusal
from explorer.text import say, square_name

TEXT = "font-size:15px;line-height:1.35;margin:0 0 .4em"
SMALL = "font-size:13px;line-height:1.3;margin:0 0 .3em;opacity:.8"
ALERT = f"border-left:4px solid {WARNING};padding-left:8px"


def heading(game: Game, lang: str) -> str:
    """Whose turn it is, and the roll or hand."""
    width = 440
    told = game_log.whose_turn(game, lang)
    return shapes.document(banner(game, lang, width), width, BANNER, told, 'style="width:100%;max-width:440px"')


def warning(words: str) -> str:
    return _status(tag("p", words, style=TEXT), ALERT)


def status(session: Session, lang: str) -> str:
    """The answer to the last click; or else what has just happened, and what to do next."""
    if no := session.refusal:
        return _status([_refusal(one, lang) for one in (no, *no.also)], ALERT)
    if session.choices:
        lines = [say("choose-way", lang, n=len(session.choices))]
    elif session.preview:
        move = session.preview[0]
        lines = [say("labelled", lang, label=with_a(move.using, lang), value=move.say(lang)), _prompt(session, lang)]
    else:
        lines = [*game_log.last_turns(session.game, lang), _prompt(session, lang)]
    return _status(tag("p", line, style=TEXT) for line in lines if line)


def _refusal(no: Refusal, lang: str) -> str:
    title = tag("b", no.rule, " ", say(f"title-{no.rule}", lang, game=no.facts["game"]))
    return tag("p", title, f" ({say(f'mark-{no.mark}', lang)})", tag("br"), no.because(lang), style=TEXT)


def _status(content: object, style: str = "") -> str:
    return str(tag("div", content, role="status", style=style))


def _prompt(session: Session, lang: str) -> str:
    game = session.game
    if game.winners:
        return ""
    if game.waiting:
        return say("stepper-wait" if session.using is None else "stepper-supposed", lang, kind=game.rules.kit.kind)
    if session.may_skip:
        key = "stepper-may-discard" if session.moves_of(None) else "stepper-stuck"
    else:
        key = "prompt-second" if game.state.rest else "stepper-first" if session.moves() else "prompt-none"
    return say(key, lang, game=game.name, kind=game.rules.kit.kind, n=abs(game.state.rest), rule=game.rules.PASS_RULE)


def earlier(game: Game, lang: str, news: str) -> str:
    """Any news of the saved game, then the turns before this one."""
    notes = (
        game_log.last_turns(game, lang, 3)[1:] + [say("reconstruction", lang)] * game.rules.board_spec.reconstruction
    )
    return str(
        join(tag("p", news, style=f"{TEXT};{ALERT}") if news else None, (tag("p", n, style=SMALL) for n in notes))
    )


def way(move: Move, lang: str) -> str:
    """Short enough for a button."""
    rest = f" (+ {abs(move.step.rest)})" if isinstance(move.using, str) and move.step.rest else ""
    route = f"{square_name(move.source, lang)} → {square_name(move.target, lang)}{rest}"
    return say("labelled", lang, label=with_a(move.using, lang), value=route)
