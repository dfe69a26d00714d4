"""What the class's server and a Jupyter server that relays to it agree on."""

from dataclasses import dataclass

BROWSER_COOKIE, TEACHER_COOKIE = "rules-explorer-browser", "rules-explorer-teacher"
KEY_HEADER, SENDER_HEADER = "X-Rules-Explorer-Key", "X-Rules-Explorer-Sender"


@dataclass(frozen=True)
class Relay:
    prefix: str  # the path under which browsers find the class's server, ending in /
    key: str  # tells the relay's requests from those of anyone else on the machine
