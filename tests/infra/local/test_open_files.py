import resource

import pytest

from infra.local.open_files import allow_sockets

INFINITE = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("soft", "hard", "granted", "raised_to"),
    [
        pytest.param(1024, 524_288, 524_288, 65_536, id="Linux"),
        pytest.param(256, INFINITE, 10_240, 10_240, id="macOS"),
        pytest.param(256, 512, 512, 512, id="a low hard limit"),
        pytest.param(256, 512, 256, 256, id="refused"),
        pytest.param(10**6, 10**6, 10**6, 10**6, id="never lowered"),
    ],
)
def test_the_limit_is_raised_as_far_as_the_system_allows(
    monkeypatch, soft, hard, granted, raised_to
):
    limits = [soft, hard]

    def setrlimit(_, wanted):
        if wanted[0] > granted:
            raise ValueError("not allowed")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    assert allow_sockets() == raised_to - 100
    assert limits == [raised_to, hard]
