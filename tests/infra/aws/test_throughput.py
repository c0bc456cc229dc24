"""The stack's limits against what a room with an audience of 500 uses."""

import pytest

from infra.aws.throughput import Throughput
from tests.infra.aws import big_night
from tests.infra.aws.metered import MeteredGateway, turned_away
from tests.infra.aws.template import API

MEMBERS = 500
OTHER_ROOMS = Throughput(moves_per_second=100, audience=0)


@pytest.fixture(scope="module")
def used():
    """One question has every kind of step, and later ones are hardly busier."""
    gateway = MeteredGateway()
    host, audience = big_night.play(gateway, MEMBERS, questions=1)
    assert host.room["audience"]["size"] == MEMBERS
    assert host.room["audience"]["leaders"]
    assert {member.room["game"]["number"] for member in audience} == {2}
    return gateway.used


def throttled(used, requests, burst, read_units, write_units):
    """While other rooms use all of their share. The table saves up no more than a second's."""
    buckets = {
        "requests": (requests - OTHER_ROOMS.requests, burst),
        "reads": (read_units - OTHER_ROOMS.read_units, read_units),
        "writes": (write_units - OTHER_ROOMS.write_units, write_units),
    }
    return {meter for meter, bucket in buckets.items() if turned_away(used[meter], *bucket)}


def test_by_default_nothing_is_turned_away(plain, used):
    stage = plain.one("ApiGatewayV2::Stage", ApiId=f"<{API}>")["DefaultRouteSettings"]
    table = plain.one("DynamoDB::Table")["OnDemandThroughput"]
    assert not throttled(
        used,
        stage["ThrottlingRateLimit"],
        stage["ThrottlingBurstLimit"],
        table["MaxReadRequestUnits"],
        table["MaxWriteRequestUnits"],
    )


@pytest.mark.parametrize("audience", [0, 50])
def test_limits_for_a_much_smaller_audience_would_be_caught(used, audience):
    small = Throughput(moves_per_second=100, audience=audience)
    limits = (small.requests, small.burst, small.read_units, small.write_units)
    assert throttled(used, *limits) == {"requests", "reads", "writes"}


def test_the_defaults_fit_the_least_quota_that_a_region_starts_with(plain):
    stage = plain.one("ApiGatewayV2::Stage", ApiId=f"<{API}>")["DefaultRouteSettings"]
    assert stage["ThrottlingRateLimit"] <= 2500
    assert stage["ThrottlingBurstLimit"] <= 1250


def test_the_stage_never_asks_for_more_than_the_usual_quota():
    most = Throughput(moves_per_second=1250, audience=3000)
    assert (most.requests, most.burst) == (10_000, 5000)
