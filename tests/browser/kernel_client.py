"""A pupil with no browser: fetch the page, then speak the widget protocol to its kernel."""

import json
import re
import uuid

import websocket

from tests.browser.driving import fetch


class KernelClient:
    def __init__(self, url, timeout=120):
        with fetch(url, timeout) as reply:
            self.page = reply.read().decode()
        self.kernel, self.session = re.search(r'"kernelId": "([\w-]+)"', self.page)[1], uuid.uuid4().hex
        address = f"{url.replace('http', 'ws', 1)}api/kernels/{self.kernel}/channels?session_id={self.session}"
        self.socket = websocket.create_connection(
            address, timeout=timeout, http_no_proxy=["127.0.0.1"], skip_utf8_validation=True
        )

    def send(self, kind, content, **metadata):
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": self.session,
            "username": "",
            "version": "5.3",
        }
        self.socket.send(
            json.dumps(
                {"header": header, "parent_header": {}, "metadata": metadata, "content": content, "channel": "shell"}
            )
        )
        return header["msg_id"]

    def call(self, kind, content, **metadata):
        """Every message that arrives until the kernel has finished with this one."""
        sent, replies = self.send(kind, content, **metadata), []
        while True:
            replies.append(reply := json.loads(self.socket.recv()))
            if reply["parent_header"].get("msg_id") == sent and reply["content"].get("execution_state") == "idle":
                return replies

    def widgets(self):
        comm = uuid.uuid4().hex
        self.call("comm_open", {"comm_id": comm, "target_name": "jupyter.widget.control", "data": {}}, version="1.0.0")
        replies = self.call("comm_msg", {"comm_id": comm, "data": {"method": "request_states"}})
        return next(r["content"]["data"]["states"] for r in replies if r["msg_type"] == "comm_msg")

    def tell(self, widget, **content):
        return self.call("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})
