"""The page, and the few files that it loads. No path that a browser gives ever reaches the disk."""

import base64
import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import metadata
from pathlib import Path

from explorer.engine.errors import InvalidInput

PAGE = Path(__file__).parent / "page"
NO_SOCKET = Path(__file__).parents[1] / "share/voila/templates/rules-explorer/no-socket.html"
# For each name: the package that installs the file, and how its path ends.
_INSTALLED = {
    "widgets.js": ("solara-assets", r"solara-vuetify-app@[\d.]+/dist/solara-vuetify-app8\.min\.js"),
    "require.js": ("solara-assets", r"requirejs@[\d.]+/require\.js"),
    "anywidget.js": ("anywidget", r"nbextensions/anywidget/index\.js"),
    "plotly.js": ("plotly", r"package_data/widgetbundle\.js"),
}


@dataclass(frozen=True)
class File:
    name: str
    path: Path

    @cached_property
    def address(self) -> str:
        """It changes with the file, so a browser can keep its copy for ever."""
        return f"static/{hashlib.sha256(self.path.read_bytes()).hexdigest()[:12]}/{self.name}"

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.path.read_bytes(), 5)

    @property
    def kind(self) -> str:
        return "text/css" if self.name.endswith(".css") else "text/javascript"


def _installed(package: str, ending: str) -> Path:
    # Its record is searched as text: `metadata.files` takes a second over Solara's ten thousand.
    try:
        installed = metadata.distribution(package)
        if found := re.search(rf"^([^,\n]*{ending}),", installed.read_text("RECORD") or "", re.MULTILINE):
            return Path(str(installed.locate_file(found[1])))
    except metadata.PackageNotFoundError:
        pass
    raise InvalidInput("server-package", name=package)


@cache
def files() -> dict[str, File]:
    paths = {name: _installed(*where) for name, where in _INSTALLED.items()}
    paths |= {name: PAGE / name for name in ("page.js", "page.css")}
    return {name: File(name, path) for name, path in paths.items()}


@cache
def page() -> str:
    parts = {name: file.address for name, file in files().items()} | {"no-socket": NO_SOCKET.read_text("utf-8")}
    return re.sub(r"\{\{ (\S+) \}\}", lambda name: parts[name[1]], (PAGE / "page.html").read_text("utf-8"))


@cache
def _inline_scripts() -> str:
    digests = (hashlib.sha256(script.encode()).digest() for script in re.findall("<script>(.*?)</", page(), re.DOTALL))
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


def policy(host: str) -> str:
    """Has the browser itself refuse any other host, and any script in a user's text. Widgets' modules are blobs."""
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[\w.:-]+", host) else ""  # older Safari needs them named
    return (
        f"default-src 'self' blob: data:; script-src 'self' blob: 'unsafe-eval' {_inline_scripts()}; "
        f"style-src 'self' 'unsafe-inline'; connect-src 'self' blob: data:{sockets}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'"
    )
