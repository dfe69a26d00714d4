"""What the static site shows before Python has loaded, and what lets it work offline."""

import base64
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from string import Template

from explorer.draw import Scene, scene_of, shapes
from explorer.draw.drawing import picture, shape_of
from explorer.draw.levels import question_scene
from explorer.engine import BoardSpec, featured, spec_of
from explorer.files import boards, positions
from explorer.files.codes import SHARE_DICTIONARY
from explorer.lessons import course, entrances
from explorer.text import LANGUAGES, say
from explorer.web.notices import browser_check

FRONT = Path(__file__).parent / "front"
SCRIPTS = ("loading.js", "preview.js")
WORDS = ("loading", *(f"loading-{what}" for what in ("slow", "file", "type", "missing", "failed", "again")))


def _empty_boards(game: str, board_spec: BoardSpec) -> Iterator[tuple[str, str]]:
    """For each number of players, the board, and what preview.js needs to put pieces on it."""
    for n in range(2, min(len(board_spec.colours()), spec_of(game).most_players) + 1):
        players = board_spec.colours()[:n]
        scene = Scene(board_spec.board(players))
        shape = shape_of(scene)
        at = {square: [round(x), round(y)] for square, (x, y) in shape.at.items()}
        piece = {colour: shapes.piece((0, 0), colour, 1.12 if shape.round else 0.88) for colour in players}
        yield (
            f"{'-'.join([board_spec.name, *players])}.json",
            json.dumps({"svg": picture(scene), "at": at, "piece": piece}),
        )


def _pictures() -> dict[str, str]:
    found = {}
    for game in featured():
        found[f"{game}.svg"] = picture(scene_of(positions.new_game(positions.make_rules(game), 0)))
        for board_spec in boards.boards_for(game):
            found |= dict(_empty_boards(game, board_spec))
    for entrance, (game, index) in entrances().items():
        found[f"lesson-{entrance}.svg"] = picture(question_scene(course(game).levels[index], "en"))
    return found


def _source(name: str) -> str:
    return (FRONT / name).read_text(encoding="utf-8")


def _add_to_jupyterlite(lite: Path) -> None:
    """Put our scripts first in JupyterLite's page and in Pyodide. Each is a block, which keeps its names to itself."""
    polyfills, frame, retry = (f"{{\n{_source(name)}}}\n" for name in ("polyfills.js", "frame.js", "retry.js"))
    page, pyodide = lite / "repl" / "index.html", lite / "pyodide" / "pyodide.js"
    first = f"<script>{polyfills}{frame}{retry}</script>"
    page.write_bytes(page.read_bytes().replace(b"<script", f"{first}<script".encode(), 1))
    pyodide.write_bytes(f"{polyfills}{retry}".encode() + pyodide.read_bytes())


def write(site: Path) -> None:
    """Write the front page, its pictures and the service worker. Call this last, since that lists every file."""
    _add_to_jupyterlite(site / "lite")
    pictures = _pictures()
    (site / "pictures").mkdir()
    for name, content in pictures.items():
        (site / "pictures" / name).write_text(content, encoding="utf-8")
    facts = {
        "words": {lang: {key: say(key, lang, name="NAME", kind="KIND") for key in WORDS} for lang in LANGUAGES},
        "dictionary": base64.b64encode(SHARE_DICTIONARY).decode(),
        "game": featured()[0],
        "pictures": list(pictures),
    }
    page = Template(_source("index.html")).substitute(SITE=json.dumps(facts), BROWSER_CHECK=browser_check())
    (site / "index.html").write_text(page, encoding="utf-8")
    for name in SCRIPTS:
        (site / name).write_text(_source(name), encoding="utf-8")

    files = sorted(path for path in site.rglob("*") if path.is_file() and not path.name.startswith("."))
    version = hashlib.sha256(b"".join(hashlib.sha256(path.read_bytes()).digest() for path in files)).hexdigest()[:16]
    kept = {"version": version, "files": [path.relative_to(site).as_posix() for path in files]}
    (site / "offline.js").write_text(f"self.site = {json.dumps(kept)};\n{_source('offline.js')}", encoding="utf-8")
