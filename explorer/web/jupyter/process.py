"""The app's server, as a child process of a Jupyter server. It is given none of Jupyter's tokens."""

import asyncio
import json
import os
import re
import secrets
import sys
import time
from contextlib import suppress
from dataclasses import asdict

from explorer.web.links import START_VARIABLE
from explorer.web.server.relay_settings import Relay, Status

_PRIVATE = re.compile(f"TOKEN|SECRET|PASSWORD|{START_VARIABLE}", re.IGNORECASE)
_STEADY = 5  # seconds. A server that ends sooner than this would only end again


class AppProcess:
    """Once started, it is started again if it is killed. It ends with Jupyter, which holds its standard input."""

    def __init__(self, prefix: str) -> None:
        self.relay, self.status = Relay(prefix, secrets.token_hex(24)), Status()
        self._running: asyncio.Task[None] | None = None

    async def start(self) -> bool:
        """Start it if need be, and return whether it is listening."""
        if not self._running or self._running.done():
            self._running = asyncio.create_task(self._run_and_restart())
        while not self.status.port and not self._running.done():
            await asyncio.sleep(0.1)
        return bool(self.status.port)

    async def _run_and_restart(self) -> None:
        while await self._run() > _STEADY:
            pass

    async def _run(self) -> float:
        """Run it until it ends, and return the seconds for which it listened."""
        environment = {name: value for name, value in os.environ.items() if not _PRIVATE.search(name)}
        pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", "explorer.app.shell.hosted")
        process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, env=environment)
        assert process.stdin and process.stdout
        process.stdin.write(f"{json.dumps(asdict(self.relay))}\n".encode())
        since = None
        async for line in process.stdout:
            with suppress(ValueError, TypeError):  # a library may print too
                self.status = Status(**json.loads(line))
                since = since or time.monotonic()
        self.status = Status()
        process.stdin.close()
        await process.wait()
        return time.monotonic() - since if since else 0
