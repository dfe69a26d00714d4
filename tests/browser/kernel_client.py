"""A pupil with no browser: fetch the page, then speak the widget protocol to its kernel."""

import json
import math
import re
import select
import time
import urllib.request
import uuid
import zlib
from http.cookiejar import CookieJar

import websocket

PING_EVERY = 1.5  # seconds
# We ask for compression, as a browser does. websocket-client would refuse the bit that marks a compressed frame.
websocket.ABNF.validate = lambda *_: None


class Closed(Exception):
    """The server closed the socket, with this code."""


class KernelClient:
    """Keeps each widget's state as a browser would. Clients with the same `cookies` are tabs of one browser."""

    def __init__(self, url, timeout=60, cookies=None, kernel=None, header=None, **options):
        self.headers = header or {}
        self.cookies = CookieJar() if cookies is None else cookies
        self.timeout, self.options, self.states, self.received = timeout, options, {}, 0
        self.news_at = self.ping_at = math.inf
        self.kernel, self.session = kernel or uuid.uuid4().hex, uuid.uuid4().hex
        with self.fetch(url) as reply:
            self.page, self.address = reply.read().decode(), reply.url
        self.url = self.address.partition("?")[0]
        self.connect()

    def fetch(self, url):
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        asking = urllib.request.Request(url, headers={"Accept-Encoding": "gzip"})
        return urllib.request.build_opener(*handlers).open(asking, timeout=self.timeout)

    def connect(self, query=""):
        self.inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        self.socket = websocket.create_connection(
            f"{self.url.replace('http', 'ws', 1)}api/kernels/{self.kernel}/channels?session_id={self.session}{query}",
            timeout=self.timeout,
            cookie="; ".join(f"{cookie.name}={cookie.value}" for cookie in self.cookies),
            header={"Sec-WebSocket-Extensions": "permessage-deflate"} | self.headers,
            http_no_proxy=["*"],
            skip_utf8_validation=True,
            **self.options,
        )

    def is_alive(self):
        with self.fetch(f"{self.url}api/kernels/{self.kernel}") as reply:
            return json.load(reply)["execution_state"] != "dead"

    def send(self, kind, content, **metadata):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self.session, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata, "content": content}
        self.socket.send(json.dumps(message | {"channel": "shell", "buffers": []}))
        return header["msg_id"]

    def read(self):
        """The next message; or None for a ping, which is answered."""
        kind, frame = self.socket.recv_data_frame(control_frame=True)
        data = frame.data
        if kind == websocket.ABNF.OPCODE_PING:
            return None
        if kind == websocket.ABNF.OPCODE_CLOSE:
            raise Closed(int.from_bytes(data[:2]))
        self.received += len(data)
        if frame.rsv1:
            data = self.inflater.decompress(data + b"\0\0\xff\xff")
        # A count of parts, where each starts, then the message and its buffers.
        if kind == websocket.ABNF.OPCODE_BINARY:
            data = data[int.from_bytes(data[4:8]) : int.from_bytes(data[8:12])]
        reply = json.loads(data)
        name, data = reply["content"].get("comm_id"), reply["content"].get("data", {})
        assert "failure" not in data.get("content", {}), data["content"]["failure"]
        if data.get("content", {}).get("news"):
            self.news_at = time.monotonic() + data["content"]["after"] / 1000
        if reply["msg_type"] == "comm_close":
            self.states.pop(name, None)
        elif "state" in data:
            self.states.setdefault(name, {}).update(data["state"])
        return reply

    def call(self, kind, content, **metadata):
        """Every message that arrives until the kernel has finished with this one."""
        sent, replies = self.send(kind, content, **metadata), []
        while True:
            if not (reply := self.read()):
                continue
            replies.append(reply)
            if reply["parent_header"].get("msg_id") == sent and reply["content"].get("execution_state") == "idle":
                return replies

    def open(self, **hello):
        """As the page does: ask for the app, and tell it the address."""
        self.control = uuid.uuid4().hex
        self.call("comm_msg", {"comm_id": self.control, "data": {"method": "run", "args": {}}})
        self.bridge = self.widget("alarm")
        self.tell(self.bridge, **{"type": "hello", "address": self.address, "lang": "en"} | hello)
        return self

    def widget(self, trait, holding=""):
        found = [name for name, state in self.states.items() if trait in state and holding in str(state[trait])]
        assert found, f"no {trait} has {holding}, and the page says {re.sub('<[^>]*>', ' ', self.html).split()}"
        return found[0]

    def tell(self, widget, **content):
        content = {"revision": self.states[widget].get("revision")} | content
        return self.call("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})

    def act(self, name, value=None):
        return self.tell(self.widget("html", f'data-act="{name}"'), act=name, value=value)

    def tick(self):
        """Ring the alarm, if one is set."""
        if alarm := self.states[self.bridge]["alarm"][0]:
            self.tell(self.bridge, type="tick", alarm=alarm)
        return bool(alarm)

    def wait(self, seconds, until=lambda: False):
        """Do what a page does between clicks: fetch a class's news when nudged, and ask after the kernel."""
        end = time.monotonic() + seconds
        self.ping_at = min(self.ping_at, time.monotonic() + PING_EVERY)
        while not until() and (now := time.monotonic()) < end:
            if now >= self.news_at:
                self.news_at = math.inf
                self.tell(self.bridge, type="news")
            elif now >= self.ping_at:
                self.ping_at = now + PING_EVERY
                self.tell(self.bridge, type="ping", n=1)
            elif select.select([self.socket], [], [], min(end, self.news_at, self.ping_at) - now)[0]:
                self.read()
        return until()

    @property
    def html(self):
        return "".join(state.get("html", "") for state in self.states.values())

    def close(self):
        self.socket.close(1001)
