"""The parts of a turn that the game and the lessons share: dice, cards, choices and refusals."""

from explorer.models.session import Session
from explorer.text import say
from explorer.ui.page import Page
from explorer.view import html
from explorer.view.drawing import describe
from explorer.view.html import Html, button, join, tag
from explorer.view.scene import Scene

MOST_LISTED = 150


def means(session: Session, lang: str) -> Html:
    """The dice or the hand, as buttons that narrow the lights to one of them."""
    game = session.game
    if session.hand_hidden:
        return tag("div.row", (html.card(None, lang) for _ in game.hand))
    left = game.rules.means(game.table)
    told = game.hand and session.lights_on and not game.waiting
    playable = {move.using for move in session.moves_of(None)} if told else set(left)
    faces: list[tuple[int | str, Html]] = [
        (d, html.die(d, n == 1 and d != game.roll[0])) for n, d in enumerate(game.roll)
    ]
    faces += [(card, html.card(card, lang)) for card in game.hand]
    buttons = []
    for n, (using, face) in enumerate(faces):
        spent = using not in left or (n == 0 and bool(game.table.rest) and len(set(game.roll)) == 1)
        if spent or game.waiting or game.winners:
            buttons.append(tag("span.spent" if spent else "span", face))
        else:
            buttons.append(
                button(
                    face,
                    "pick",
                    using,
                    kind="thing" + " idle" * (using not in playable),
                    pressed=using == session.using,
                )
            )
    return tag("div.row", buttons)


def feedback(session: Session, lang: str) -> Html:
    """The answer to the last click or hover; empty if there is none."""
    game = session.game

    def told(n: int) -> list[object]:
        move = session.preview[n]
        card = say("card-name", lang, rank=move.using) if game.hand else ""
        rest = " " + say("then-rest", lang, n=abs(move.step.rest)) if game.hand and move.step.rest else ""
        return [tag("b", f"[{card}] ") if card else None, move.say(lang), rest]

    if session.choices:
        options = [button(told(n), "choose", n, kind="block") for n in range(len(session.choices))]
        return tag("div.note", tag("b", say("choose-way", lang, n=len(options))), options)
    if session.preview:
        more = len(session.preview) - 1
        route = tag("p.small", session.preview[0].route(lang), " " + say("other-ways", lang, n=more) if more else None)
        return tag("div.note", tag("p", told(0)), route)
    return html.refusal(session.refusal, lang) if session.refusal else Html()


def as_text(session: Session, scene: Scene, lang: str, listing: bool = True) -> Html:
    """The position and the legal moves in words, each move a button."""
    moves = session.moves()[:MOST_LISTED] if listing and session.lights_on else []
    listed = [button(move.say(lang), "move", n, kind="block") for n, move in enumerate(moves)]
    more = tag("p", say("first-moves", lang, n=MOST_LISTED)) if len(moves) == MOST_LISTED else None
    return join(tag("p", describe(scene)), listed, more)


class TurnPage(Page):
    """A page on which a turn is played."""

    text_shown = False

    def played(self) -> None:
        pass

    def scene(self) -> Scene:
        return self.session.scene(self.lang)

    def click(self, square: str) -> None:
        self.session.click(square)

    def hover(self, square: str | None) -> None:
        self.session.hover(square)

    def do_pick(self, using: str) -> None:
        self.session.pick(self.game.rules.read_using(using))

    def do_choose(self, n: str) -> None:
        if int(n) < len(self.session.choices):
            self.session.play(self.session.choices[int(n)])
            self.played()

    def do_move(self, n: str) -> None:
        if int(n) < len(self.session.moves()):
            self.session.play(self.session.moves()[int(n)])
            self.played()

    def do_skip(self, _: str) -> None:
        self.session.skip()
        self.played()

    def do_text(self, _: str) -> None:
        self.text_shown = not self.text_shown

    def text_view(self, listing: bool = True) -> Html:
        toggle = button(self.say("as-text"), "text", kind="tab extra", aria_expanded=str(self.text_shown).lower())
        return join(toggle, as_text(self.session, self.scene(), self.lang, listing) if self.text_shown else None)
