"""Lets the game's function start the audience's, and that one start itself for each block."""

from aws_cdk import Duration
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from constructs import Construct


class HandOffs(Construct):
    def __init__(
        self, scope: Construct, name: str, *, game: lambda_.Function, audience: lambda_.Function
    ) -> None:
        super().__init__(scope, name)
        # A minute is the least that Lambda allows. A retry would wait as long, and be stale.
        lambda_.EventInvokeConfig(
            self, "Queue", function=audience, max_event_age=Duration.minutes(1), retry_attempts=0
        )
        # CDK's own grant would also allow every version and alias.
        invoke = iam.PolicyStatement(
            actions=["lambda:InvokeFunction"], resources=[audience.function_arn]
        )
        game.add_to_role_policy(invoke)
        # A function waits for its role's own policy, which therefore cannot name it.
        assert audience.role
        iam.Policy(self, "Blocks", roles=[audience.role], statements=[invoke.copy()])
        game.node.add_dependency(self)
