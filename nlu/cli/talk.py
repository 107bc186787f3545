"""The three ways of `nlu chat`: turns given as arguments, JSON Lines, and the interactive prompt."""

import importlib
import re
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import click

from nlu.blocking import BlockingAgent
from nlu.cli.jsonl import read_lines, write_line
from nlu.conversation import ConversationRequest
from nlu.dialog.wording import Wording
from nlu.errors import InputError
from nlu.requests import decode_request

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Talk:
    agent: BlockingAgent
    wording: Wording
    session_id: str
    tenant_id: str | None
    area: str | None

    def _request(self, fields: dict[str, Any]) -> ConversationRequest:
        """The options are defaults, which a line of JSON may override."""
        request = ConversationRequest.from_dict({"session_id": self.session_id, "tenant_id": self.tenant_id} | fields)
        if self.area:
            request.context.setdefault("area", self.area)
        return request

    def _phrase(self, key: str) -> str:
        return self.wording.phrases[f"prompt.{key}"][0]

    def json_lines(self) -> None:
        for line in read_lines():
            try:
                write_line(self.agent.chat(self._request(decode_request(line))).model_dump(mode="json"))
            except InputError as error:
                write_line(error)

    def turns(self, texts: Sequence[str], *, simulated: bool, stored: bool) -> None:
        """Standard output gets one line for each turn, and nothing else."""
        if simulated:
            click.secho(self._phrase("simulated"), err=True, dim=True)
        timers = False
        for text in texts:
            response = self.agent.chat(self._request({"message": text}))
            click.echo(_printable(response.message))
            timers |= "timers" in (response.data or {})
        if timers and not stored:
            click.secho(self._phrase("timers_end"), err=True, dim=True)

    def prompt(self, *, simulated: bool) -> None:
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
        typed = sys.stdin.isatty()
        if typed:
            with suppress(ImportError):  # line editing and history, where the platform has them
                importlib.import_module("readline")
        click.secho(self._phrase("welcome"), err=True, bold=True)
        if simulated:
            click.secho(self._phrase("simulated"), err=True, fg="yellow")
        you = self._phrase("you") if typed else ""
        threading.Thread(target=self._show_notices, args=[you], daemon=True).start()
        with suppress(EOFError, KeyboardInterrupt):
            while (text := input(you).strip()) not in self.wording.phrases["prompt.leave"]:
                if text:
                    self._answer(text)
        click.echo(err=True)

    def _answer(self, text: str) -> None:
        try:
            response = self.agent.chat(self._request({"message": text}))
        except InputError as error:
            click.secho(str(error), err=True, fg="red")
        else:
            self._show(response.message, response.suggestions, "cyan")

    def _show_notices(self, you: str) -> None:
        with suppress(InputError):  # the agent has closed
            while notice := self.agent.next_notice():
                if self.tenant_id in (None, notice.tenant_id):
                    click.echo("\r\x1b[K\a" if you else "", nl=False)
                    self._show(notice.message, notice.suggestions, "magenta")
                    half_typed = sys.modules["readline"].get_line_buffer() if "readline" in sys.modules else ""
                    click.echo(you + ("" if half_typed.endswith("\n") else half_typed), nl=False)

    def _show(self, message: str, suggestions: Sequence[str], colour: str) -> None:
        click.secho(_printable(message), fg=colour)
        if suggestions and sys.stdout.isatty():
            click.secho(f"  {self._phrase('suggestions')}{_printable(' / '.join(suggestions))}", dim=True)


def _printable(text: str) -> str:
    """A name or a server's words must not steer the terminal."""
    return _CONTROL.sub(" ", text)
