"""The WebSocket between a notebook and its kernel, in our JupyterLab and on Binder."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class PromptConnection(ZMQChannelsWebsocketConnection):
    """A click is answered by several small messages, which TCP would hold back for 40 ms or more to combine them."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
