"""What the Lambda functions take from their environment."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from pathlib import Path
from typing import Any

import boto3
from aws_lambda_powertools import Logger
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from pydantic import BaseModel, Field

from engine import limits
from functions import broadcaster
from functions.audience.job import HandOff, Job
from functions.broadcaster import Broadcaster, posting_through
from functions.storage import dynamodb
from functions.storage.dynamodb import DynamoDBStore
from functions.storage.members import BLOCK

# botocore parses all that it trusts for each new connection, and a broadcast opens one a screen.
ROOTS = str(Path(__file__).with_name("amazon_roots.pem"))
# Lambda answers once a job is queued, without waiting for a cold start. A lost job can leave
# members a step behind until they sync, and one that runs twice does no harm.
_HAND_OFF_CONFIG = Config(
    connect_timeout=1,
    read_timeout=2,
    retries={"mode": "standard", "total_max_attempts": 2},
    tcp_keepalive=True,
)


class AwsEnvironment(BaseModel):
    table: str = Field(alias="TABLE_NAME")
    callback_url: str = Field(alias="CALLBACK_URL")

    def store(self) -> DynamoDBStore:
        client = boto3.client("dynamodb", config=dynamodb.CLIENT_CONFIG, verify=ROOTS)
        return DynamoDBStore(client, self.table)

    def broadcaster(self, logger: Logger) -> Broadcaster:
        gateway = boto3.client(
            "apigatewaymanagementapi",
            endpoint_url=self.callback_url,
            config=broadcaster.CLIENT_CONFIG,
            verify=ROOTS,
        )
        return Broadcaster(
            posting_through(gateway, lambda why: logger.warning("post failed", cause=why))
        )


def handing_to(function: str, logger: Logger) -> HandOff:
    # Made when it is first needed, as most rooms have no audience.
    client = cache(lambda: boto3.client("lambda", config=_HAND_OFF_CONFIG, verify=ROOTS))

    threads = ThreadPoolExecutor(limits.AUDIENCE // BLOCK, "hand-off")

    def invoke(functions: Any, job: Job) -> None:
        try:
            functions.invoke(
                FunctionName=function, InvocationType="Event", Payload=job.model_dump_json()
            )
        except ClientError as error:
            logger.warning("hand-off failed", room=job.room, cause=error.response["Error"]["Code"])
        except BotoCoreError as error:
            logger.warning("hand-off failed", room=job.room, cause=type(error).__name__)

    def hand_off(jobs: Sequence[Job]) -> None:
        # The client is made on this thread, as making one is not safe on several.
        wait([threads.submit(invoke, client(), job) for job in jobs])

    return hand_off
