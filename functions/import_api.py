"""The Lambda function behind the HTTP API."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from aws_lambda_powertools import Logger
from pydantic import Field

from functions.aws import AwsEnvironment
from functions.http.handlers import ImportHandlers
from functions.policy import Policy


class Environment(AwsEnvironment):
    proof: str = Field(alias="DISTRIBUTION_PROOF")


def handler(event: Mapping[str, Any], _context: object) -> dict[str, Any]:
    return _handlers().handle(event)


@cache
def _handlers() -> ImportHandlers:
    settings = Environment.model_validate(dict(os.environ))
    logger = Logger()
    return ImportHandlers(
        settings.store(),
        settings.broadcaster(logger),
        Policy(),
        logger,
        settings.proof,
    )
