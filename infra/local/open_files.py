"""Every socket is an open file, and a process usually starts with room for 256 or 1,024."""

import sys
from contextlib import suppress

# For the data file, the site, and whatever else is not a phone.
_SPARE = 100
# macOS calls its hard limit infinite, and may still refuse more than the second.
_WORTH_TRYING = (2**16, 10_240)


def allow_sockets() -> int:
    """Raises this process's limit as far as it may. Returns how many sockets that allows."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (sys.maxsize if limit == resource.RLIM_INFINITY else limit for limit in limits)
    for wanted in (min(wanted, hard) for wanted in _WORTH_TRYING):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, limits[1]))
                soft = wanted
    return max(0, soft - _SPARE)
