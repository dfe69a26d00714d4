"""A network between the browser and our server."""

import socket
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def router(url, note_size=lambda size: None):
    """Its address, and an event. While that is set, it drops every connection."""
    down, ends = threading.Event(), []

    def carry(source, target):
        with suppress(OSError):
            while (data := source.recv(65536)) and not down.is_set():
                note_size(len(data))
                target.sendall(data)
        for end in (source, target):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def accept():
        with suppress(OSError):
            while True:
                pair = listener.accept()[0], socket.create_connection(("127.0.0.1", urlsplit(url).port))
                ends.extend(pair)
                for way in (pair, pair[::-1]):
                    threading.Thread(target=carry, args=way, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/", down
    for end in ends:
        end.close()
