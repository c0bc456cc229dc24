"""Who may connect and make rooms. This is all that differs between one site and another."""

import hashlib
import hmac
import ipaddress
from dataclasses import dataclass

from functions.socket.invocation import Event


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def secret_key(secret: str) -> str:
    """All that a room ever stores of a secret."""
    return digest(secret)[:32]


def browser_key(browser: str, code: str) -> str:
    """Differs from room to room, so that stored rooms do not show who has played where."""
    return digest(f"{code} {browser}")[:8]


@dataclass(frozen=True, kw_only=True)
class Policy:
    origins: tuple[str, ...] = ()
    passphrase_sha256: str | None = None
    # So that load tests can run against a laptop.
    exempt_loopback: bool = False

    def allows_origin(self, event: Event) -> bool:
        """Only browsers send one, and only browsers can be made to connect by another site."""
        origin = event.header("origin")
        if origin is None or origin in self.origins:
            return True
        return origin.partition("://")[2] == event.header("host")

    def allows_passphrase(self, typed: str) -> bool:
        wanted = self.passphrase_sha256
        return not wanted or hmac.compare_digest(digest(typed.strip()), wanted)

    def meters(self, address: str) -> bool:
        return not (self.exempt_loopback and ipaddress.ip_address(address).is_loopback)
