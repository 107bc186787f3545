"""A server's own process: its standard error is drained, and nothing that it starts outlives us."""

import os
import subprocess
import threading
import time
from collections.abc import Callable
from typing import Self

from mcp import StdioServerParameters

from nlu.dispatch.settings import ServerSettings

_TAIL_BYTES = 600
_POSIX = os.name == "posix"

# The SDK ends a server only when it is closed in good order, and does not tell its process id. So the server says
# its id first, and a reaper ends its process group when we let go of a pipe: on closing, or by being killed.
_SAY_ID_AND_RUN = 'echo $$ >&2; exec "$@"'
_REAP = 'read closed || sleep 1; kill -s KILL -- "-$1" 2>/dev/null'


class Child:
    """One run of a stdio server. Give the SDK its `parameters` and `stderr`."""

    def __init__(self, settings: ServerSettings, on_silence: Callable[[], object]) -> None:
        """`on_silence` is called from a thread when standard error closes, which most often means an exit."""
        command = [settings.command or "", *settings.args]
        program, *args = ["/bin/sh", "-c", _SAY_ID_AND_RUN, "sh", *command] if _POSIX else command
        self.parameters = StdioServerParameters(command=program, args=args, env=settings.env, cwd=settings.cwd)
        self._on_silence = on_silence
        self._tail = b""
        self._reaper: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        reading, writing = os.pipe()
        self.stderr = os.fdopen(writing, "w")
        self._drainer = threading.Thread(target=self._drain, args=[reading], name="nlu-stderr", daemon=True)
        self._drainer.start()
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._on_silence = lambda: None
        self.stderr.close()
        self._drainer.join(0.05)  # for its last words
        if self._reaper:
            self._reaper.communicate(b"\n")

    @property
    def last_words(self) -> str:
        """The end of its standard error, as one line."""
        return " | ".join(self._tail.decode(errors="replace").strip().splitlines()[-3:])

    def _drain(self, descriptor: int) -> None:
        with os.fdopen(descriptor, "rb") as pipe:
            if _POSIX and (group := pipe.readline().strip()).isdigit():
                reap = ["/bin/sh", "-c", _REAP, "nlu-reaper", group.decode()]
                quiet = subprocess.DEVNULL
                self._reaper = subprocess.Popen(
                    reap, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, start_new_session=True
                )
            while chunk := pipe.read1(65536):
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
                time.sleep(0.0005)  # a flood must not take a whole core from us
        self._on_silence()
