"""What the app's server and a Jupyter server that relays to it agree on."""

from dataclasses import dataclass

BROWSER_COOKIE = "rules-explorer-browser"
KEY_HEADER, SENDER_HEADER, TEACHER_HEADER = (
    "X-Rules-Explorer-Key",
    "X-Rules-Explorer-Sender",
    "X-Rules-Explorer-Teacher",
)


@dataclass(frozen=True)
class Relay:
    prefix: str  # the path under which browsers find the app's server, ending in /
    key: str  # tells the relay's requests from those of anyone else on the machine


@dataclass(frozen=True)
class Status:
    """What the app's server tells the relay, as a line of JSON on its standard output, whenever it changes."""

    port: int = 0  # 0 while it is not listening
    in_session: bool = False  # whether a class is
