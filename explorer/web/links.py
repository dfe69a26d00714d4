"""Make links to Binder, a JupyterHub or a site, and read what a link asks for."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, quote, urlencode, urlsplit, urlunsplit

from explorer.engine import InvalidInput, errors

HOSTS = ("site", "binder", "hub")
KEYS = ("lang", "game", "page", "lesson", "code", "position", "class", "seat", "quiz")
APP_PATH = "rules-explorer/open"  # under a Jupyter server, where jupyter/extension.py answers it
LAB_PATH = "lab/tree/notebooks/start.ipynb"
LONGEST, LONGEST_QR = 8000, 2953
START_VARIABLE = "RULES_EXPLORER_START"
_PROVIDERS = {"github.com": "gh", "gitlab.com": "gl"}
_LAUNCH = re.compile(r"/v2/(gh|gl|git|gist|zenodo|figshare|dataverse|hydroshare|ckan)/.")  # already a Binder link


def _web_address(address: str) -> str:
    """Without any user name, password or query: a link is for handing out, and those may hold a secret."""
    try:
        parts = urlsplit(address.strip())
        valid = (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.port != 0
            and not re.search(r"[\s<>\"\\]", address.strip())
        )
    except ValueError:
        valid = False
    if not valid:
        raise InvalidInput("address", value=errors.quote(re.sub(r"//.*@", "//", address)))
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, "", ""))


def _binder(repository: str, ref: str) -> str:
    written = re.sub(
        r"^(?:ssh://(?:[^@/]+@)?([^:/]+)(?::\d+)?/|[\w.-]+@([^:/]+):)", r"https://\1\2/", repository.strip()
    )
    written = re.sub(r"^(?=(www\.)?(github|gitlab)\.com/)", "https://", written)
    address = _web_address(written).rstrip("/")
    parts = urlsplit(address)
    if _LAUNCH.search(parts.path) and parts.hostname not in _PROVIDERS:
        return f"{address.rpartition('/')[0]}/{quote(ref, safe='')}" if ref else address
    path, branch = [*re.split(r"(?:/-)?/tree/", parts.path.strip("/"), maxsplit=1), ""][:2]
    path, provider = path.removesuffix(".git"), _PROVIDERS.get((parts.hostname or "").removeprefix("www."))
    if not path or (provider and "/" not in path) or (provider == "gh" and path.count("/") != 1):
        raise InvalidInput("repository", value=errors.quote(address))
    spec = {"gh": quote(path), "gl": quote(path, safe="")}.get(provider or "", quote(address, safe=""))
    return f"https://mybinder.org/v2/{provider or 'git'}/{spec}/{quote(ref or branch or 'HEAD', safe='')}"


def _hub(address: str) -> str:
    """The hub's root, from any of its pages. Its host may itself be called "hub"."""
    parts = urlsplit(_web_address(address))
    return parts._replace(path=re.sub(r"/(hub|user)(/.*)?$", "", parts.path).rstrip("/")).geturl()


def make_link(host: str, base: str, asked: Mapping[str, str], lab: bool = False, ref: str = "") -> str:
    """`base` is the address of the repository, the hub or the site."""
    if not base.strip():
        raise InvalidInput("no-address")
    query = f"?{urlencode(asked, quote_via=quote)}" if asked and not lab else ""
    path = (LAB_PATH if lab else APP_PATH) + query
    if host == "binder":
        link = f"{_binder(base, ref)}?urlpath={quote(path, safe='')}"
    elif host == "hub":
        link = f"{_hub(base)}/hub/user-redirect/{path}"
    else:
        link = _web_address(base) + query
    if len(link) > LONGEST:
        raise InvalidInput("long-link", limit=LONGEST)
    return link


def badge(link: str) -> str:
    """Markdown for a README: the button of the Binder that `link` goes to."""
    return f"[![Binder]({link.partition('/v2/')[0]}/badge_logo.svg)]({link})"


def is_local(link: str) -> bool:
    return urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")


def qr_svg(link: str) -> str:
    """Empty if the link is too long for a QR code."""
    import segno

    try:
        return segno.make_qr(link, error="l").svg_inline(omitsize=True, light="#fff")
    except segno.DataOverflowError:
        return ""


@dataclass(frozen=True)
class Address:
    """Where this copy runs, as far as it can tell, and what its link asked for."""

    host: str = "site"
    base: str = ""
    asked: Mapping[str, str] = field(default_factory=dict)
    forgets: bool = False
    class_start: str = ""  # on Binder or a hub, the link that starts a class's server; it takes `?lang=`


def on_binder() -> bool:
    return bool(os.environ.get("BINDER_REPO_URL"))


def read_address(address: str, whole_page: bool) -> Address:
    """Only our own keys are kept; their values are checked where they are used."""
    try:
        parts = urlsplit(address)
        asked = {key: value for key, value in parse_qsl(parts.query, max_num_fields=50) if key in KEYS}
        base = _web_address(parts._replace(query="", fragment="").geturl())
    except ValueError:
        asked, base = {}, ""
    start = os.environ.get(START_VARIABLE, "")
    if repository := os.environ.get("BINDER_REPO_URL"):
        # The link that launched this session names its branch, and its Binder, which need not be mybinder.org.
        host, request = (os.environ.get(f"BINDER_{part}", "").strip("/") for part in ("LAUNCH_HOST", "REQUEST"))
        launch = f"{host or 'https://mybinder.org'}/{request}"
        return Address("binder", launch if request else repository, asked, forgets=True, class_start=start)
    if "JUPYTERHUB_USER" in os.environ:
        return Address("hub", _hub(base) if base else "", asked, class_start=start)
    return Address("site", base if whole_page else "", asked)
