"""The real bundle's cold start, against importing its own boto3 and making two clients."""

import json
import subprocess
import tempfile
from contextlib import contextmanager
from operator import truediv
from pathlib import Path
from statistics import median

from botocore.config import Config

from infra.aws import bundle
from infra.local import loopback_aws, moto_dynamodb
from tests.benchmarks import games, servers
from tests.benchmarks.figure import Figure
from tests.benchmarks.stage import POWERTOOLS, Stage
from tests.infra.rehearsal.artefact import this_platform

RUNS = 15
TABLE = "cold-start"

TIMED = """
import sys, time
sys.path.insert(0, sys.argv[1])
began = time.perf_counter()
{}
print((time.perf_counter() - began) * 1000)
"""
BOTO3 = """
import os, boto3
boto3.client("dynamodb")
boto3.client("apigatewaymanagementapi", endpoint_url=os.environ["CALLBACK_URL"])
"""
HANDLER = """
import json, functions.websocket
functions.websocket.handler(json.loads(sys.argv[2]), None)
"""


def measure():
    python = bundle.runtime_python()
    if not python:
        raise RuntimeError(f"The cold start needs Python {bundle.PYTHON_VERSION}, as on Lambda.")
    with tempfile.TemporaryDirectory() as folder:
        built = bundle.build_bundle(Path(folder) / "bundle", this_platform())
        baseline, ours = _cold_starts(python, built)
    yield Figure("boto3 and two clients", median(baseline), "ms")
    yield Figure("Import, init and a first move that deals", median(ours), "ms")
    # Run by run, as the machine's speed drifts.
    yield Figure("One against the other", median(map(truediv, ours, baseline)), "×", at_most=3)


def _cold_starts(python, built):
    stage, baseline, ours = Stage(), [], []
    host, *_ = games.gather(stage, players=6, tvs=1)
    start = json.dumps(stage.event(host, "start"))
    with moto_dynamodb.serving() as port, servers.connections_api(0) as gateway:
        dynamodb = loopback_aws.client("dynamodb", port, Config())

        def run(code):
            # Isolated, and without site-packages: it can import the bundle and nothing else.
            command = [python, "-I", "-S", "-B", "-c", TIMED.format(code), built, start]
            return subprocess.check_output(command, env=_environment(port, gateway), text=True)

        for _ in range(RUNS):
            baseline.append(float(run(BOTO3)))
            with _table(dynamodb, stage.table.items.values()):
                said = run(HANDLER)
            assert '"message":"ok"' in said, said
            assert "FailedPosts" not in said, said
            ours.append(float(said.splitlines()[-1]))
    return baseline, ours


@contextmanager
def _table(dynamodb, items):
    dynamodb.create_table(
        TableName=TABLE,
        KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}],
        AttributeDefinitions=[{"AttributeName": "pk", "AttributeType": "S"}],
        BillingMode="PAY_PER_REQUEST",
    )
    for item in items:
        dynamodb.put_item(TableName=TABLE, Item=item)
    yield
    dynamodb.delete_table(TableName=TABLE)


def _environment(dynamodb_port, gateway):
    return POWERTOOLS | {
        "AWS_ACCESS_KEY_ID": "testing",
        "AWS_SECRET_ACCESS_KEY": "testing",
        "AWS_CONFIG_FILE": "/dev/null",
        "AWS_SHARED_CREDENTIALS_FILE": "/dev/null",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{dynamodb_port}",
        "no_proxy": "*",
        "TABLE_NAME": TABLE,
        "CALLBACK_URL": gateway.url,
        "AUDIENCE_FUNCTION": "audience",
        "SITE_ORIGINS": "https://site.test",
    }
