"""Whole games by real clicks, with a session alongside that knows what the page should show."""

from random import Random

from explorer.app.play.timeline import GameInPlay
from explorer.draw.drawing import overlay
from explorer.files import codes, records


def next_click(session, rng):
    """Play one click in `session`; return "square" or "button", and which one a user would click."""
    game = session.game
    if session.hand_hidden:
        session.show_hand()
        return "button", "show_hand"
    if game.waiting:
        session.receive()
        return "button", "receive"
    if session.choices:
        session.play(session.choices[0])
        return "button", "play:0"
    own = {game.rules.board.ids[game.state.where[piece]] for piece in game.rules.pieces[game.state.turn]}
    if moves := session.moves():
        move = rng.choice(moves)
        square = move.source if move.target in own and session.selected != move.source else move.target
        session.click(square)
        return "square", square
    if session.must_discard:
        session.discard(game.hand[0])
        return "button", f"discard:{game.hand[0]}"
    if game.hand and session.using is None and game.may_skip:
        session.pick(game.hand[0])
        return "button", f"pick:{game.hand[0]}"
    if game.may_skip:
        session.skip()
        return "button", "skip"
    square = session.selected
    session.click(square)
    return "square", square


class Player:
    """Plays seeded games at random, one after another."""

    def __init__(self, user, new, players):
        self.user, self.new, self.players = user, new, players
        self.begin(0)

    def begin(self, seed):
        self.moves, self.rng = 0, Random(seed)
        self._open(seed)

    def _open(self, seed):
        self.take_up(self.new(players=self.players, seed=seed))

    def take_up(self, game):
        code = codes.pack(records.screen_record(records.Saved(game, played=True)))
        self.session = GameInPlay(game)
        self.session.begin(records.read_saved(codes.read_data(code)))
        self.user.paste(code)

    def choose(self):
        """Decide on the next click; return a function that makes it, and whether it changes the board."""
        if self.session.game.winners:
            self._open(self.moves)
        session, page = self.session, self.user.page
        before, picture = session.game, overlay(session.scene("en"))
        kind, name = next_click(session, self.rng)
        self.moves += any(moment.event.kind == "move" for moment in session.game.history()[before.length + 1 :])
        spot = self.user.spot(name) if kind == "square" else self.user.button_at(name)
        return lambda: page.mouse.click(*spot), overlay(session.scene("en")) != picture
