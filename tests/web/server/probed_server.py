"""The `app` command, with pages that tell a test what the server knows of them. It logs whatever it asks of a host."""

import secrets
import socket
import sys

from tornado.websocket import WebSocketHandler

from explorer.app.shell import hosted
from explorer.cli import main

apps = []
build, write = hosted.hosted_app, WebSocketHandler.write_message


def probed(visit):
    def answer(bridge, message, _):
        if message["type"] == "visit":
            closed = sum(app.comm is None for app in apps)
            bridge.send({"teacher": visit.teacher, "sender": visit.sender, "closed": closed})
        elif message["type"] == "notify":
            load = secrets.token_hex(message["load"] // 2)  # which compression only halves
            for app in apps:
                if app.bridge is not bridge and app.comm:
                    app.bridge.send({"woken": app.bridge.model_id, "load": load})

    apps.append(build(visit))
    apps[-1].bridge.on_msg(answer)
    return apps[-1]


def telling(self, *given, **more):
    if (line := self.ws_connection and self.ws_connection.stream.socket) and not hasattr(self, "told"):
        self.told = line.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        print("SENT AT ONCE" if self.told else "HELD BACK", flush=True)
    return write(self, *given, **more)


def audit(event, details):
    looked_up = event in ("socket.getaddrinfo", "socket.gethostbyname") and details[0] not in ("127.0.0.1", "0.0.0.0")
    if looked_up or event in ("socket.connect", "socket.sendto"):
        print("OUTGOING", event, details, flush=True)


if __name__ == "__main__":
    hosted.hosted_app, WebSocketHandler.write_message = probed, telling
    sys.addaudithook(audit)
    if "--few-files" in sys.argv:
        sys.argv.remove("--few-files")
        if sys.platform != "win32":
            import resource

            resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
    main()
