"""The page, and the few files that it loads. No path that a browser gives ever reaches the disk."""

import base64
import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources
from pathlib import Path
from typing import Any

from explorer.web.notices import browser_check, paragraphs

PAGE = Path(__file__).parent / "page"
_WIDGET_SOURCES = {"_esm": "js", "_css": "css"}  # anywidget's traits, each of which may be a text or a link


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
    version: str  # changes with the content, so a browser can keep its copy for ever

    @property
    def address(self) -> str:
        return f"static/{self.version}/{self.name}"

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, 5)

    @property
    def content_type(self) -> str:
        return "text/css" if self.name.endswith(".css") else "text/javascript"


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


@cache
def files() -> dict[str, File]:
    """The files that are served, by name. Widgets' scripts and styles are added as they are first used."""
    ours = {path.name: path.read_bytes() for path in sorted(PAGE.iterdir()) if path.suffix in (".js", ".css")}
    version = _version(b"".join(ours.values()))  # one for all, since the scripts import each other
    plotly = (resources.files("plotly") / "package_data" / "widgetbundle.js").read_bytes()
    found = [File("plotly.js", plotly, _version(plotly)), *(File(*pair, version) for pair in ours.items())]
    return {file.name: file for file in found}


@cache
def _link_to(source: str, ending: str) -> str:
    content = source.encode()
    version = _version(content)
    file = files()[f"{version}.{ending}"] = File(f"{version}.{ending}", content, version)
    return file.address


def with_links(state: dict[str, Any]) -> dict[str, Any]:
    """A widget's state, with links in place of its script and its styles."""
    return state | {
        trait: _link_to(state[trait], ending) for trait, ending in _WIDGET_SOURCES.items() if trait in state
    }


@cache
def page() -> str:
    parts = {name: file.address for name, file in files().items()}
    parts |= {"no-socket": paragraphs("no-socket"), "browser-check": browser_check()}
    return re.sub(r"\{\{ (\S+) \}\}", lambda name: parts[name[1]], (PAGE / "page.html").read_text("utf-8"))


@cache
def _inline_script_hashes() -> str:
    digests = (hashlib.sha256(script.encode()).digest() for script in re.findall("<script>(.*?)</", page(), re.DOTALL))
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


def content_security_policy(host: str) -> str:
    """Forbids other hosts, scripts in users' text, and other sites' frames. Widgets' modules are blobs."""
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[\w.:-]+", host) else ""  # older Safari needs them named
    return (
        f"default-src 'self' blob: data:; script-src 'self' blob: 'unsafe-eval' {_inline_script_hashes()}; "
        f"style-src 'self' 'unsafe-inline'; connect-src 'self' blob: data:{sockets}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    )
