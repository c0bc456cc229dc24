import pytest

from tests.functions.gateway import Gateway
from tests.own_packs.api import Api


@pytest.fixture
def gateway():
    return Gateway()


@pytest.fixture
def api(gateway):
    return Api(gateway)


@pytest.fixture
def table(gateway):
    return gateway.lobby()


@pytest.fixture
def host(table):
    return table[0]
