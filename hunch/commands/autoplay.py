import asyncio
import json
from typing import Any

import click

from engine import limits
from engine.games import GAMES
from hunch.autoplay.party import Plan, Result, play_rooms
from hunch.autoplay.phone import Stuck


@click.command()
@click.argument("url")
@click.option("--game", type=click.Choice(list(GAMES)), default="who-knows", show_default=True)
@click.option("--players", type=click.IntRange(3, limits.PLAYERS), default=4, show_default=True)
@click.option("--teams", type=click.IntRange(3, 7), help="Ballpark: split into this many teams.")
@click.option("--rooms", type=click.IntRange(1), default=1, help="How many games to play at once.")
@click.option("--target", type=click.Choice([10, 15, 20, 25, 30]), help="Who Knows?: play to this.")
@click.option(
    "--pace", type=click.FloatRange(0), default=0, metavar="SECONDS", help="Mean thinking time."
)
@click.option(
    "--patience",
    type=click.FloatRange(0, min_open=True),
    default=Plan.patience,
    show_default=True,
    metavar="SECONDS",
    help="How long a silent server is waited for.",
)
@click.option("--seed", type=int, help="Seeds the players' choices, not the server's.")
@click.option("--passphrase", default="", envvar="HUNCH_PASSPHRASE", help="If the site has one.")
@click.option("--json", "as_json", is_flag=True, help="Print each game's record, then the stats.")
def autoplay(rooms: int, seed: int | None, as_json: bool, **choices: Any) -> None:
    """Play whole games against the site at URL, as scripted players over real sockets."""
    try:
        plan = Plan(**choices)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    report = _print_record if as_json else _print_winners
    try:
        stats, stuck = asyncio.run(play_rooms(plan, rooms, seed, report))
    except Stuck as error:
        raise click.ClickException(str(error)) from None
    summary = "{moves} moves, {lost} lost; to every screen in {p50_ms} ms (p50), {p99_ms} ms (p99)"
    click.echo(json.dumps({"stats": stats}) if as_json else summary.format(**stats))
    if stuck or stats["lost"]:
        raise click.ClickException("\n".join(stuck) or "Some acknowledged moves were lost.")


def _print_record(result: Result) -> None:
    click.echo(json.dumps(result.record))


def _print_winners(result: Result) -> None:
    scores = ", ".join(f"{name} {score}" for name, score in result.record["scores"].items())
    click.echo(f"{result.code}: won by {' and '.join(result.record['winners'])} ({scores})")
