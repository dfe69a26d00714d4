"""The widgets of a turn: the dice or the hand, the answer to a click, and the same in words."""

from collections.abc import Callable, Sequence

from explorer.app.learn.learner import Learner
from explorer.app.play.session import Session
from explorer.draw import Html, game_log, html, join, tag
from explorer.draw.drawing import describe
from explorer.engine import DieOrCard, Game, Move, Refusal, spec_of
from explorer.ui import Controls, do, live

MOST_LISTED = 150
Player = Session | Learner
"""Whoever takes the picks and the moves: a learner also judges them."""


def _session_of(player: Player) -> Session:
    return player if isinstance(player, Session) else player.session


def dice_or_cards(ui: Controls, player: Player) -> Html:
    """The dice or the hand, as buttons that narrow the lights to one of them."""
    session = _session_of(player)
    game = session.game
    if session.hand_hidden:
        return tag("div.row.means", (html.card(None, ui.lang) for _ in game.hand))
    left = game.rules.kit.dice_or_cards(game.state)
    told = game.hand and session.lights_on and not game.waiting
    playable = {move.using for move in session.moves_of(None)} if told else set(left)
    faces: list[tuple[DieOrCard, Html]] = [
        (d, html.die(d, n == 1 and d != game.roll[0])) for n, d in enumerate(game.roll)
    ]
    faces += [(card, join(html.card(card, ui.lang), _does(ui, game, card))) for card in game.hand]
    buttons = []
    for n, (using, face) in enumerate(faces):
        spent = using not in left or (n == 0 and bool(game.state.rest) and game.roll == (using, using))
        if spent or game.waiting or game.winners:
            buttons.append(tag("span.spent" if spent else "span", face))
        elif session.must_discard:
            label = ui.say("discard-this", card=using)
            buttons.append(ui.button(face, do(session.discard, using), "thing idle", aria_label=label))
        else:
            kind = "thing" if using in playable else "thing idle"
            buttons.append(ui.button(face, do(player.pick, using), kind, pressed=using == session.using))
    thrown = game.roll and game.event and game.event.kind == "chance"
    return tag("div.row.means" + ".thrown" * bool(thrown), buttons)


def _does(ui: Controls, game: Game, card: str) -> Html | None:
    """What a card does under these rules, in a game whose options say so."""
    actions = game.rules.options.get("cards", {}).get(card)
    return (
        None if actions is None else tag("span.does", spec_of(game).options.actions_told(actions, ui.lang, plain=True))
    )


def score(ui: Controls, game: Game) -> Html:
    """How many pieces each colour has home."""
    rules, tallies = game.rules, []
    for colour, pieces in zip(game.players, rules.pieces, strict=True):
        home = sum(rules.board.kind[game.state.where[piece]] in ("finish", "goal") for piece in pieces)
        told = ui.say("home-count", colour=colour, n=home, total=len(pieces))
        shown = html.chip(colour), tag("b", home), f"/{len(pieces)}"
        style = f"{html.painted(colour)}; --home: {home / len(pieces):.0%}"
        tallies.append(tag("span.tally", shown, role="img", aria_label=told, title=told, style=style))
    return tag("div.score", tallies)


def feedback(ui: Controls, player: Player) -> Html:
    """The answer to the last click or hover; empty if there is none."""
    session = _session_of(player)
    game = session.game

    def told(move: Move) -> list[object]:
        if not game.hand:
            return [move.say(ui.lang)]
        rest = " " + ui.say("then-rest", game=game.name, n=abs(move.step.rest)) if move.step.rest else ""
        return [tag("b", f"[{ui.say('card-name', rank=move.using)}] "), move.say(ui.lang), rest]

    if session.choices:
        options = [ui.button(told(move), do(player.play, move), "block") for move in session.choices]
        return tag("div.note", tag("b", ui.say("choose-way", n=len(options))), options)
    if session.preview:
        first, *others = session.preview
        route = tag("p.small", first.route(ui.lang), " " + ui.say("other-ways", n=len(others)) if others else None)
        return tag("div.note", tag("p", told(first)), route)
    if not session.refusal:
        return Html()
    return join(
        html.plain_refusal(session.refusal, ui.lang),
        ask_about(ui, session.refusal, session.refusals, session.ask_about),
    )


def ask_about(
    ui: Controls, shown: Refusal, refusals: Sequence[Refusal], ask: Callable[[DieOrCard], object]
) -> Html | None:
    """The die or card that a refusal is about, beside a button for each other one. None if all get the same answer."""
    held = dict.fromkeys(refusal.using for refusal in refusals if refusal.using is not None)
    if len(held) < 2 or len({refusal.because() for refusal in refusals}) < 2:
        return None
    buttons = [
        ui.button(
            ui.say("card-face", rank=using) if isinstance(using, str) else using,
            do(ask, using),
            pressed=using == shown.using,
            aria_label=ui.say("ask-about-one", name=ui.say("card-name", rank=str(using))),
        )
        for using in held
    ]
    return tag("div.row.small.ask-about", ui.say("ask-about-other"), buttons)


def may_pass(session: Session) -> bool:
    """With a hand, the card to discard is chosen first."""
    return session.may_skip and bool(session.using or not session.game.hand)


def next_step(ui: Controls, session: Session) -> Html | None:
    """For a person whose turn it is: the button that the turn needs, if it needs one."""
    game = session.game
    if game.waiting:
        by_itself = game.rules.kit.hands and not session.open_hands
        label = ui.say("deal-hand" if game.rules.kit.hands and not game.hand else "receive", game=game.name)
        return ui.button(label, session.receive, "primary", data_after=0 if by_itself else None)
    if not may_pass(session) or session.choices:
        return None
    return ui.button(ui.say("skip", game=game.name), session.skip, "" if session.moves() else "primary")


def whose_turn(ui: Controls, session: Session, told: str = "", who: str = "") -> Html:
    """Or who has won. `told` replaces the usual words, and `who` follows them in small."""
    game, name = session.game, session.names.get(session.game.turn)
    if game.winners:
        told, who = game_log.winners(game, ui.lang, session.names), ""
    told = told or (ui.say("name-to-play", name=name) if name else ui.say("to-play", colour=game.turn))
    colours, small = game.winners or (game.turn,), tag("span.small", " ", who) if who else None
    return tag("h2.turn", map(html.chip, colours), told, small, style=html.painted(colours[0]))


def banner(ui: Controls, session: Session, told: str = "", who: str = "") -> Html:
    """The same, with the score."""
    who = ui.say(f"seat-{session.seats[session.game.turn]}") if session.computer_to_play else who
    return tag("div.standing", whose_turn(ui, session, told, who), score(ui, session.game))


def tray(ui: Controls, session: Session, *buttons: Html | None) -> Html | None:
    """The dice or the hand, beside these buttons; by default, beside the one that the turn needs."""
    if session.game.winners:
        return None
    return tag("div.row.tray", dice_or_cards(ui, session), buttons or next_step(ui, session))


def teams(ui: Controls, game: Game) -> Html | None:
    names = " / ".join(game_log.side_name(team, ui.lang) for team in game.rules.teams)
    return tag("p.small", ui.say("labelled", label=ui.say("teams"), value=names)) if names else None


def recent_turns(session: Session, lang: str, count: int) -> list[str]:
    """The latest first. In a game, a card that was drawn for the player does not push the last move out of sight."""
    game = session.game if session.open_hands else game_log.before_draw(session.game)
    return game_log.last_turns(game, lang, count, secret=not session.open_hands, ids=session.open_hands)


def commentary(ui: Controls, session: Session) -> Html:
    """The answer to the last click; or else what has just happened, and what to do."""
    game = session.game
    if told := feedback(ui, session):
        return live(told, kind="status")
    latest = recent_turns(session, ui.lang, 1)
    facts = {"game": game.name, "n": abs(game.state.rest)}
    prompt = tag("p.note", ui.say(f"prompt-{key}", **facts)) if (key := _prompt(session)) else None
    return live(tag("p", latest), prompt, kind="status")


def _prompt(session: Session) -> str:
    game = session.game
    if game.winners or game.waiting or session.computer_to_play or not session.lights_on:
        return ""
    if session.must_discard:
        return "discard"
    if session.may_skip:
        return "may-discard" if session.moves_of(None) else "stuck"
    if game.state.rest:
        return "second"
    return "first" if session.moves() else "none"


def text_view(player: Player, ui: Controls) -> Html:
    """The position and the legal moves in words, each move a button."""
    switch = player.setting(type(player).as_text, not player.as_text)
    expanded = str(player.as_text).lower()
    toggle = ui.button(ui.say("as-text"), switch, "tab extra", any_moment=True, aria_expanded=expanded)
    if not player.as_text:
        return toggle
    moves = _session_of(player).lit_moves()[:MOST_LISTED]
    return join(
        toggle,
        tag("p", describe(player.scene(ui.lang))),
        (ui.button(move.say(ui.lang), do(player.play, move), "block") for move in moves),
        tag("p", ui.say("first-moves", n=MOST_LISTED)) if len(moves) == MOST_LISTED else None,
    )
