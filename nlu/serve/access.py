"""Who may call, and in the name of which tenant."""

import hashlib
import hmac
from collections.abc import Collection, Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException

from nlu.errors import InputError


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Access:
    """With tokens, the token decides. Without, any program on this machine may call, and no foreign web page."""

    def __init__(self, tokens: Mapping[str, str], hosts: Collection[str]) -> None:
        self._tenants = {_digest(token.strip().encode()): tenant for tenant, token in tokens.items()}
        if len(self._tenants) < len(tokens) or _digest(b"") in self._tenants:
            raise InputError("give each tenant a token of its own, and none an empty one")
        self._hosts = {host.lower() for host in hosts}
        self.needs_token = bool(tokens)

    def refuse_strangers(self, headers: Headers) -> None:
        """A page from elsewhere gives itself away by its Origin, or after DNS rebinding by the Host."""
        if self.needs_token:
            return
        host = headers.get("host", "").lower()
        name = _name_in(host)
        if not (is_loopback(name) or name in self._hosts):
            raise HTTPException(403, "without tokens, the Host header must name this machine, as localhost does")
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise HTTPException(403, "without tokens, a web page of another Origin may not call")

    def tenant_of(self, headers: Headers) -> str | None:
        """The token's tenant. None when there are no tokens."""
        if not self.needs_token:
            return None
        scheme, _, token = headers.get("authorization", "").partition(" ")
        given = _digest(token.strip().encode("latin-1"))  # digests, so that no length shows in the time taken
        matches = [tenant for known, tenant in self._tenants.items() if hmac.compare_digest(known, given)]
        if scheme.lower() != "bearer" or not matches:
            cause = "the token is wrong" if token else "send the tenant's token as Authorization: Bearer TOKEN"
            raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})
        return matches[0]


def _digest(token: bytes) -> bytes:
    return hashlib.sha256(token).digest()


def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
