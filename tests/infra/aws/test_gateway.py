from fnmatch import fnmatchcase

from functions.socket.routes import NAMED_ROUTES
from tests.infra.aws.template import ACCOUNT, API, REGION

ROUTES = sorted(["$connect", "$disconnect", "$default", *NAMED_ROUTES])


def test_messages_are_routed_by_their_action(plain):
    assert plain.resources[API]["Properties"]["RouteSelectionExpression"] == "$request.body.action"
    routes = plain.all("ApiGatewayV2::Route", ApiId=f"<{API}>").values()
    assert sorted(route["RouteKey"] for route in routes) == ROUTES


def test_every_route_leads_to_the_one_function(plain):
    for route in plain.all("ApiGatewayV2::Route", ApiId=f"<{API}>").values():
        integration = plain.follow(route["Target"])
        assert integration["IntegrationType"] == "AWS_PROXY"
        assert plain.follow(integration["IntegrationUri"]) is plain.game


def test_every_route_may_invoke_the_function_and_no_other_api_may(plain):
    game = plain.id_of("Lambda::Function", Handler=plain.game["Handler"])
    permissions = plain.all("Lambda::Permission", FunctionName=f"<{game}.Arn>").values()
    sources = [each["SourceArn"] for each in permissions]
    api = f"arn:aws:execute-api:{REGION}:{ACCOUNT}:<{API}>"
    stage = plain.one("ApiGatewayV2::Stage", ApiId=f"<{API}>")["StageName"]
    for route in ROUTES:
        assert any(fnmatchcase(f"{api}/{stage}/{route}", source) for source in sources), route
    assert all(source.startswith(f"{api}/") for source in sources)


def test_what_a_handler_returns_is_not_sent_to_the_phone(plain):
    assert "RouteResponse" not in plain.path.read_text()


def test_the_stage_deploys_itself_once_the_routes_exist(plain):
    stage = plain.id_of("ApiGatewayV2::Stage", ApiId=f"<{API}>", AutoDeploy=True)
    assert plain.waits_for(stage) >= plain.all("ApiGatewayV2::Route", ApiId=f"<{API}>").keys()


def test_the_stage_needs_no_logging_role_in_the_account(plain):
    stage = plain.one("ApiGatewayV2::Stage", ApiId=f"<{API}>")
    assert "AccessLogSettings" not in stage
    assert "LoggingLevel" not in stage["DefaultRouteSettings"]


def test_the_throttle_allows_eight_requests_a_move_and_three_a_member(plain, with_options):
    for template, rate, burst in ((plain, 2300, 1150), (with_options, 5400, 2700)):
        assert template.one("ApiGatewayV2::Stage", ApiId=f"<{API}>")["DefaultRouteSettings"] == {
            "ThrottlingRateLimit": rate,
            "ThrottlingBurstLimit": burst,
        }
