"""The playground: one page, put together from the files beside this one."""

import base64
import hashlib
from functools import cache
from importlib.resources import files

from starlette.responses import HTMLResponse, Response

from nlu.serve.operation import Call, Operation

_SCRIPTS = ("words.js", "views.js", "chat.js")


async def playground(call: Call[None]) -> Response:
    """Show the playground page."""
    page, policy = _page()
    return HTMLResponse(page, headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"})


@cache
def _page() -> tuple[str, str]:
    """The page, and a policy under which nothing else runs in it and no other site frames it."""
    style, script = _read("style.css"), "\n".join(map(_read, _SCRIPTS))
    page = _read("page.html").replace("/* style */", style).replace("/* script */", script)
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return page, policy


def _read(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


OPERATION = Operation("GET", "/", playground, None, media="text/html")
