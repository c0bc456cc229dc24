"""Exceptions to cdk-nag's rules, each kept beside the resource that it excuses."""

from typing import cast

from aws_cdk import Acknowledgment, CfnElement, Stack, Validations
from constructs import IConstruct


def accept(resource: IConstruct, *rules: str, because: str) -> None:
    for rule in rules:
        exception = Acknowledgment(id=f"AwsSolutions::AwsSolutions-{rule}", reason=because)
        Validations.of(resource).acknowledge(exception)


def logical_id(resource: IConstruct) -> str:
    """What a finding calls a resource that a policy refers to."""
    return Stack.of(resource).get_logical_id(cast(CfnElement, resource.node.default_child))
