"""What stands beside the stepper's board: the dice or cards, the answer to a click, and the list of turns."""

from itertools import groupby

from explorer.app.explore.board import AnalysisBoard
from explorer.app.play import turn
from explorer.draw import Html, html, join, tag
from explorer.draw.look import edge_legend
from explorer.draw.results import draw_text
from explorer.draw.scene import face_of
from explorer.engine import Draw, Game
from explorer.text import capital, square_name
from explorer.ui import Controls, do, live

TURNS_BEFORE, TURNS_AFTER = 3, 2
MOMENTS_IN_A_TURN = 4  # a draw or throw, two moves, and one to spare


def side_panel(ui: Controls, board: AnalysisBoard, news: str) -> object:
    game = board.game
    return (
        turn.banner(ui, board),
        turn.tray(ui, board, turn.next_step(ui, board), _by_hand(ui, board)),
        live(_answer(ui, board), kind="status"),
        tag("p.small", edge_legend(game.rules.board, ui.lang)) if board.graph else None,
        tag("p.note", news) if news else None,
        _turns(ui, board),
    )


def _by_hand(ui: Controls, board: AnalysisBoard) -> Html:
    """Each roll or card that the user may choose in place of luck."""
    kit = board.game.rules.kit
    label = ui.say("stepper-choose", kind=kit.kind)
    draws: list[Draw] = [str(face) for face in kit.faces] if kit.hands else list(board.game.draws())
    options: list[tuple[str, Draw | None]] = [
        (label, None),
        *((capital(draw_text(draw, ui.lang)), draw) for draw in draws),
    ]

    def choose(draw: Draw | None) -> None:
        if draw:
            board.give(draw if isinstance(draw, str) else list(draw))

    return ui.select(label, options, None, choose)


def _answer(ui: Controls, board: AnalysisBoard) -> Html:
    """To the last click; or else what to do next."""
    game = board.game
    if no := board.refusal:
        return join(html.refusal(no, ui.lang), turn.ask_about(ui, no, board.refusals, board.ask_about))
    if board.allowed and board.preview:
        return join(html.allowed(board.allowed[0], game, ui.lang), tag("p.small", ui.say("stepper-supposed")))
    if told := turn.feedback(ui, board):
        return told
    if game.winners:
        return Html()
    if game.waiting:
        key = "stepper-wait"
    elif board.may_skip:
        key = "stepper-may-discard" if board.moves_of(None) else "stepper-stuck"
    else:
        key = "prompt-second" if game.state.rest else "stepper-first" if board.moves() else "prompt-none"
    facts = {"game": game.name, "kind": game.rules.kit.kind, "n": abs(game.state.rest), "rule": game.rules.PASS_RULE}
    return tag("p", ui.say(key, **facts))


def _turn_number(moment: Game) -> int:
    """Of the turn that this moment's event is part of, from 1. The start is 0."""
    return moment.previous.state.turns + 1 if moment.previous else 0


def _turns(ui: Controls, board: AnalysisBoard) -> Html:
    """Those near the one on show, and a way to each other line that was played."""
    now = _turn_number(board.here)
    first = max(0, board.index - MOMENTS_IN_A_TURN * (TURNS_BEFORE + 1))
    near = list(enumerate(board.line))[first : board.index + MOMENTS_IN_A_TURN * (TURNS_AFTER + 1)]
    rows = []
    for number, group in groupby(near, key=lambda pair: _turn_number(pair[1])):
        if number and now - TURNS_BEFORE <= number <= now + TURNS_AFTER:
            places, moments = zip(*group, strict=True)
            current = "step" if number == now else None
            label = tag("small", number), _turn_told(ui, moments)
            rows.append(ui.button(label, do(board.go_to, places[-1]), "block", any_moment=True, aria_current=current))
    for number, fork in board.forks():
        line = board.lines[number]
        first_turn, last_turn = (_turn_number(line[n]) for n in (min(fork, len(line) - 1), -1))
        told = ui.say("stepper-other-line", first=first_turn, last=last_turn)
        rows.append(ui.button(told, do(board.go_to, len(line) - 1, number), "block other-line", any_moment=True))
    return tag("div.turns", rows, role="group", aria_label=ui.say("stepper-turns"))


def _turn_told(ui: Controls, moments: tuple[Game, ...]) -> Html:
    """Whose turn it was, the roll or the card played, and the moves."""
    events = [moment.event for moment in moments if moment.event]
    held: object = None
    done = []
    for kind, _, value in events:
        if kind == "chance" and not isinstance(value, str):
            held = [html.die(die) for die in value]
        elif kind == "move":
            held = tag("b", face_of(value.using, ui.lang)) if isinstance(value.using, str) else held
            source, target = (square_name(square, ui.lang) for square in (value.source, value.target))
            done.append(f"{source} {'×' if value.hits else '→'} {target}")
        elif kind == "skip":
            held = tag("b", face_of(value, ui.lang)) if value else held
            done.append(ui.say("stepper-skipped", kind=moments[0].rules.kit.kind))
    player = tag("span.unseen", ui.say(f"player-{events[0].colour}"))
    return join(html.chip(events[0].colour), player, held, tag("span", ", ".join(done) or "…"))
