"""The whole of Hunch, in one stack.

Construct ids become logical ids, and changing one replaces its resource. A new distribution is
a new address, which strands whatever players' browsers have stored.
"""

from pathlib import Path

from aws_cdk import CfnOutput, Stack
from constructs import Construct

from functions.http.messages import PATHS
from functions.socket.routes import NAMED_ROUTES
from infra.aws.alarms import Alarms
from infra.aws.budget import Budget
from infra.aws.function import GameFunction, ImportFunction
from infra.aws.gateway import Gateway
from infra.aws.import_api import ImportApi
from infra.aws.options import Options
from infra.aws.publisher import Publisher
from infra.aws.rooms import Rooms
from infra.aws.site import Site
from packs.library import catalogue


class HunchStack(Stack):
    def __init__(
        self, scope: Construct, options: Options, *, client: Path, bundle: Path, import_bundle: Path
    ) -> None:
        super().__init__(scope, options.stack_name, description="Hunch: party trivia on phones")
        rooms = Rooms(self, "Rooms", moves_per_second=options.moves_per_second)
        gateway = Gateway(self, "Gateway", moves_per_second=options.moves_per_second)
        api = ImportApi(self, "ImportApi")
        site = Site(self, "Site", socket_origin=gateway.origin, api=api, domain=options.domain)
        game = GameFunction(
            self,
            "Game",
            bundle=bundle,
            rooms=rooms,
            gateway=gateway,
            site_origins=site.origins,
            passphrase_sha256=options.passphrase_sha256,
        )
        gateway.route(NAMED_ROUTES, to=game.function)
        importer = ImportFunction(
            self, "Importer", bundle=import_bundle, rooms=rooms, gateway=gateway, proof=api.proof
        )
        api.route(PATHS, to=importer.function)

        config = {
            "ws": gateway.stage.url,
            "packs": catalogue(),
            "passphrase": options.passphrase_sha256 is not None,
        }
        publisher = Publisher(
            self,
            "Publisher",
            bucket=site.bucket,
            client=client,
            origin=site.origins[0],
            config=config,
        )
        # A new page must not go live before the server that it speaks to.
        publisher.pages.node.add_dependency(
            gateway.stage, game.function, api.stage, importer.function
        )

        if contact := options.contact:
            Alarms(
                self,
                "Alarms",
                email=contact.email,
                function=game.function,
                importer=importer.function,
                rooms=rooms,
            )
            Budget(self, "Budget", contact=contact)

        CfnOutput(self, "SiteUrl", value=site.origins[0], description="Open this to play")
        if options.domain:
            CfnOutput(
                self,
                "DnsTarget",
                value=site.distribution.distribution_domain_name,
                description=f"Point {options.domain.name} at this with a CNAME or alias record",
            )
