"""The real bundle's cold start, against importing boto3 and making its two clients."""

import json
import subprocess
import tempfile
from collections import defaultdict
from operator import truediv
from pathlib import Path
from statistics import median

from functions.storage.dynamodb import CLIENT_CONFIG
from infra.aws import bundle
from infra.local import loopback_aws, moto_dynamodb
from tests.benchmarks import games, servers
from tests.benchmarks.figure import Figure
from tests.benchmarks.stage import POWERTOOLS
from tests.infra.rehearsal.artefact import this_platform

RUNS = 31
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
        raise SystemExit(f"The cold start needs Python {bundle.PYTHON_VERSION}, as on Lambda.")
    with tempfile.TemporaryDirectory() as folder:
        built = bundle.build_bundle(Path(folder) / "bundle", this_platform())
        yield Figure("Modules without bytecode", _uncompiled(built), at_most=0)
        times = _cold_starts(python, built, _as_published(python, Path(folder) / "stock"))

    def ratio(name):
        """Run by run, as the machine's speed drifts."""
        return median(map(truediv, times[name], times["boto3"]))

    yield Figure("boto3 and two clients", median(times["boto3"]), "ms")
    yield Figure("Import, init and a first move", median(times["lock-in"]), "ms")
    yield Figure("One against the other", ratio("lock-in"), "×", at_most=1.7)
    yield Figure("If that move judges six answers", ratio("judge"), "×")
    yield Figure("If it deals, and so reads the packs", ratio("deal"), "×")


def _as_published(python, target):
    """The bundle's boto3 has been trimmed, and so is no baseline."""
    bundle.install_libraries(target, this_platform(), bundle.GAME)
    bundle.compile_bytecode(target, python)
    return target


def _cold_starts(python, built, stock):
    times = defaultdict(list)
    with moto_dynamodb.serving() as port, servers.connections_api(0) as gateway:
        dynamodb, environment = _with_table(port), _environment(port, gateway)

        def run(code, path, event=None):
            # Isolated, and without site-packages: it can import the bundle and nothing else.
            command = [python, "-I", "-S", "-B", "-c", TIMED.format(code), path, json.dumps(event)]
            return subprocess.check_output(command, env=environment, text=True)

        for _ in range(RUNS):
            times["boto3"].append(float(run(BOTO3, stock)))
            for name, move in _first_moves().items():
                for call in move.table_calls:
                    if call.old:
                        dynamodb.put_item(TableName=TABLE, Item=call.old)
                said = run(HANDLER, built, move.event)
                assert '"message":"ok"' in said, said
                assert "FailedPosts" not in said, said
                times[name].append(float(said.splitlines()[-1]))
    return times


def _first_moves():
    moves = [call for call in games.whole_games()[0] if call.move]
    judging = next(move for move in moves if move.room["game"]["phase"]["kind"] == "reveal")
    return {"deal": moves[0], "lock-in": moves[1], "judge": judging}


def _with_table(port):
    dynamodb = loopback_aws.client("dynamodb", port, CLIENT_CONFIG)
    dynamodb.create_table(
        TableName=TABLE,
        KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}],
        AttributeDefinitions=[{"AttributeName": "pk", "AttributeType": "S"}],
        BillingMode="PAY_PER_REQUEST",
    )
    return dynamodb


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
        "SITE_ORIGINS": "https://site.test",
    }


def _uncompiled(built):
    tag = f"cpython-{bundle.PYTHON_VERSION.replace('.', '')}"
    compiled = (path.parent / f"__pycache__/{path.stem}.{tag}.pyc" for path in built.rglob("*.py"))
    return sum(not path.exists() for path in compiled)
