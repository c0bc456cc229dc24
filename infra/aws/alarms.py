"""Email when the game fails or is throttled."""

from aws_cdk import Aws, Duration
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_sns as sns
from aws_cdk.aws_cloudwatch_actions import SnsAction
from aws_cdk.aws_sns_subscriptions import EmailSubscription
from constructs import Construct

from infra.aws.table import Rooms


class Alarms(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        email: str,
        game: lambda_.Function,
        audience: lambda_.Function,
        importer: lambda_.Function,
        rooms: Rooms,
    ) -> None:
        super().__init__(scope, name)
        self._topic = self._email_topic(email)
        self._alarm("Errors", game.metric_errors(), "The game's function crashed or timed out.")
        self._alarm("ImportErrors", importer.metric_errors(), "The importer crashed or timed out.")
        self._alarm(
            "Throttles",
            game.metric_throttles(),
            "Lambda turned moves away. Raise the account's quota of concurrent executions.",
        )
        self._alarm(
            "AudienceErrors",
            audience.metric_errors(),
            "The audience's function crashed, timed out or was failed by the table.",
        )
        self._alarm(
            "AudienceThrottles",
            audience.metric_throttles(),
            "Lambda kept an audience waiting. Raise the account's quota of concurrent executions.",
        )
        # The handlers turn these into "try again", so Lambda counts no error.
        failures = cloudwatch.Metric(
            namespace="Hunch", metric_name="StoreFailures", dimensions_map={"service": "hunch"}
        )
        self._alarm("StoreFailures", failures, "The table failed to read or save a room.")
        for kind in ("Read", "Write"):
            self._alarm(
                f"{kind}Throttles",
                rooms.table.metric(f"{kind}ThrottleEvents"),
                "The table turned requests away. For real play, raise movesPerSecond or audience.",
            )

    def _email_topic(self, email: str) -> sns.Topic:
        # Not encrypted: alarms cannot use SNS's free key, and one of our own bills while idle.
        topic = sns.Topic(self, "Topic", enforce_ssl=True)
        topic.add_subscription(EmailSubscription(email))
        # Enforcing TLS replaces the default policy, which is what would have let alarms publish.
        topic.add_to_resource_policy(
            iam.PolicyStatement(
                principals=[iam.ServicePrincipal("cloudwatch.amazonaws.com")],
                actions=["sns:Publish"],
                resources=[topic.topic_arn],
                conditions={"StringEquals": {"aws:SourceAccount": Aws.ACCOUNT_ID}},
            )
        )
        return topic

    def _alarm(self, name: str, metric: cloudwatch.Metric, description: str) -> None:
        alarm = cloudwatch.Alarm(
            self,
            name,
            alarm_description=description,
            metric=metric.with_(statistic="Sum", period=Duration.minutes(5)),
            threshold=1,
            evaluation_periods=1,
            treat_missing_data=cloudwatch.TreatMissingData.NOT_BREACHING,
        )
        alarm.add_alarm_action(SnsAction(self._topic))
