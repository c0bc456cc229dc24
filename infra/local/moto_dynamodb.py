"""moto's DynamoDB on a loopback port."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from botocore.config import Config
from moto.moto_server.werkzeug_app import create_backend_app
from werkzeug.serving import make_server

from functions.storage.dynamodb import CLIENT_CONFIG, DynamoDBStore
from infra.local import loopback_aws

# moto checks a condition and then writes, in two steps. Without this lock it loses writes that it
# has acknowledged. Its tables belong to the process, so the lock does too.
_ONE_AT_A_TIME = threading.Lock()


@contextmanager
def serving() -> Iterator[int]:
    """Yields the port."""
    app = create_backend_app("dynamodb")

    def atomic(environ: Any, start_response: Any) -> list[bytes]:
        with _ONE_AT_A_TIME:
            return list(app(environ, start_response))

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, atomic, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield server.server_port
    finally:
        server.shutdown()
        server.server_close()


@contextmanager
def store() -> Iterator[DynamoDBStore]:
    with serving() as port:
        # moto queues requests behind its lock, so it needs more patience than DynamoDB does.
        client = loopback_aws.client("dynamodb", port, CLIENT_CONFIG.merge(Config(read_timeout=30)))
        table = f"hunch-{port}"
        client.create_table(
            TableName=table,
            KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}],
            AttributeDefinitions=[{"AttributeName": "pk", "AttributeType": "S"}],
            BillingMode="PAY_PER_REQUEST",
        )
        yield DynamoDBStore(client, table)
        client.delete_table(TableName=table)
