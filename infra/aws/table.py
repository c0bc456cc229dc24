"""The table that holds rooms, and everything else that the function keeps."""

from collections.abc import Sequence

from aws_cdk import RemovalPolicy
from aws_cdk import aws_dynamodb as dynamodb
from aws_cdk import aws_iam as iam
from constructs import Construct

from infra.aws.nag_exceptions import accept
from infra.aws.throughput import Throughput

ONE_ITEM = ("GetItem", "PutItem", "UpdateItem", "DeleteItem")


class Rooms(Construct):
    def __init__(self, scope: Construct, name: str, *, throughput: Throughput) -> None:
        super().__init__(scope, name)
        # DynamoDB encrypts every table. A key of our own would be billed while nobody plays.
        self.table = dynamodb.Table(
            self,
            "Table",
            partition_key=dynamodb.Attribute(name="pk", type=dynamodb.AttributeType.STRING),
            time_to_live_attribute="expires",
            billing_mode=dynamodb.BillingMode.PAY_PER_REQUEST,
            max_read_request_units=throughput.read_units,
            max_write_request_units=throughput.write_units,
            removal_policy=RemovalPolicy.DESTROY,
        )
        accept(self.table, "DDB3", because="Rooms expire in days, and a backup would outlive them.")

    def allow(self, role: iam.Role, operations: Sequence[str]) -> None:
        actions = [f"dynamodb:{operation}" for operation in operations]
        role.add_to_policy(iam.PolicyStatement(actions=actions, resources=[self.table.table_arn]))
