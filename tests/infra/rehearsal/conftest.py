import pytest

from tests.infra.rehearsal.artefact import build
from tests.infra.rehearsal.deployment import deployed


@pytest.fixture(scope="session")
def artefact(tmp_path_factory):
    return build(tmp_path_factory.mktemp("artefact"))


@pytest.fixture(scope="module")
def deployment(artefact, tmp_path_factory):
    with deployed(artefact, tmp_path_factory.mktemp("logs")) as deployment:
        yield deployment


@pytest.fixture
def site(deployment):
    """A crash, or a call that IAM denies, fails the test in which it comes to light."""
    yield deployment
    deployment.run(deployment.drain())
    faults = []
    for kept in (deployment.services.denied, *(f.crashes for f in deployment.functions.values())):
        faults += kept
        kept.clear()
    assert faults == []
