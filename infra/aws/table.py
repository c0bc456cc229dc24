"""The table that holds rooms, and everything else that the function keeps."""

from aws_cdk import RemovalPolicy
from aws_cdk import aws_dynamodb as dynamodb
from aws_cdk import aws_iam as iam
from constructs import Construct

from infra.aws.nag_exceptions import accept

# A room of 5 KB, written twice because the first try met a conflict. Reads take fewer.
UNITS_PER_MOVE = 10


class Rooms(Construct):
    def __init__(self, scope: Construct, name: str, *, moves_per_second: int) -> None:
        super().__init__(scope, name)
        # DynamoDB encrypts every table. A key of our own would be billed while nobody plays.
        self.table = dynamodb.Table(
            self,
            "Table",
            partition_key=dynamodb.Attribute(name="pk", type=dynamodb.AttributeType.STRING),
            time_to_live_attribute="expires",
            billing_mode=dynamodb.BillingMode.PAY_PER_REQUEST,
            max_read_request_units=moves_per_second * UNITS_PER_MOVE,
            max_write_request_units=moves_per_second * UNITS_PER_MOVE,
            removal_policy=RemovalPolicy.DESTROY,
        )
        accept(self.table, "DDB3", because="Rooms expire in days, and a backup would outlive them.")

    def allow_items(self, role: iam.Role) -> None:
        actions = [f"dynamodb:{verb}Item" for verb in ("Get", "Put", "Update", "Delete")]
        role.add_to_policy(iam.PolicyStatement(actions=actions, resources=[self.table.table_arn]))
