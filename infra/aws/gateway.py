"""The WebSocket API that phones connect to."""

from collections.abc import Sequence

from aws_cdk import Aws
from aws_cdk import aws_apigatewayv2 as apigateway
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk.aws_apigatewayv2_integrations import WebSocketLambdaIntegration
from constructs import Construct

from infra.aws.nag_exceptions import accept, logical_id
from infra.aws.throughput import Throughput

STAGE = "play"


class Gateway(Construct):
    def __init__(self, scope: Construct, name: str, *, throughput: Throughput) -> None:
        super().__init__(scope, name)
        self.api = apigateway.WebSocketApi(
            self,
            "Api",
            api_name=Aws.STACK_NAME,
            route_selection_expression="$request.body.action",
        )
        self.stage = apigateway.WebSocketStage(
            self,
            "Stage",
            web_socket_api=self.api,
            stage_name=STAGE,
            auto_deploy=True,
            throttle=apigateway.ThrottleSettings(
                rate_limit=throughput.requests, burst_limit=throughput.burst
            ),
        )
        accept(
            self.stage,
            "APIG1",
            because="Access logs need an account-wide role that a new account does not have.",
        )

    @property
    def origin(self) -> str:
        """Names the API alone: the stage waits for the function, which waits for the site."""
        return f"wss://{self.api.api_id}.execute-api.{Aws.REGION}.{Aws.URL_SUFFIX}"

    def route(self, named_routes: Sequence[str], *, to: lambda_.IFunction) -> None:
        for key in ("$connect", "$disconnect", "$default", *named_routes):
            # An integration each: CDK ties the permission to invoke to the integration.
            route = self.api.add_route(key, integration=WebSocketLambdaIntegration("Game", to))
            self.stage.node.add_dependency(route)
            accept(
                route,
                "APIG4",
                because="Players have no accounts. The function checks origins and seat tokens.",
            )

    def allow_posts(self, role: iam.Role) -> None:
        """CDK's own grant would also allow inspecting and closing connections."""
        api = f"arn:{Aws.PARTITION}:execute-api:{Aws.REGION}:{Aws.ACCOUNT_ID}:{self.api.api_id}"
        posts = f"{STAGE}/POST/@connections/*"
        role.add_to_policy(
            iam.PolicyStatement(
                actions=["execute-api:ManageConnections"], resources=[f"{api}/{posts}"]
            )
        )
        accept(
            role,
            "IAM5[Resource::arn:<AWS::Partition>:execute-api:<AWS::Region>:<AWS::AccountId>:"
            f"<{logical_id(self.api)}>/{posts}]",
            because="The wildcard is the connection id, on this stage alone.",
        )
