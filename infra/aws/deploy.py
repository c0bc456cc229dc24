"""`make deploy`: checks the account, then builds, bootstraps and deploys."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import click

from infra.aws.account import USUAL_CONCURRENCY, Account, find_account
from infra.aws.bundle import CHECKOUT

# It must be no older than the locked aws-cdk-lib, or it cannot read what that writes.
CDK_CLI = "aws-cdk@2.1149.0"


@click.command()
@click.option(
    "-c",
    "--context",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    help="An option from docs/deploy.md. Those in cdk.context.json apply too.",
)
@click.option(
    "--output",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=CHECKOUT / "cdk.out",
    help="Where to write the template and its assets, instead of cdk.out.",
)
def deploy(options: tuple[str, ...], output: Path) -> None:
    """Deploy Hunch to the AWS account and region that your shell is set up for."""
    context = _context_arguments(options)
    account = find_account()
    click.echo(f"Deploying to account {account.id} in {account.region}.")

    # Building comes first, so that a mistake in an option changes nothing in the account.
    _cdk(
        account,
        ["synth", "--quiet", "--output", str(output), *context],
        doing="Building the site and the function",
        advice="Nothing in the account has changed.",
    )
    _cdk(
        account,
        ["bootstrap", f"aws://{account.id}/{account.region}", "--app", str(output)],
        doing="Preparing the account for CDK",
        advice="It needs credentials that may create IAM roles, such as an administrator's.",
    )
    outputs = output / "outputs.json"
    unattended = ["--require-approval", "never", "--outputs-file", str(outputs)]
    _cdk(
        account,
        ["deploy", "--app", str(output), *unattended],
        doing="Deploying the stack",
        advice='See "If it fails" in docs/deploy.md.',
    )
    [stack_outputs] = json.loads(outputs.read_text()).values()
    _report(account, stack_outputs)


def _context_arguments(options: tuple[str, ...]) -> list[str]:
    """CDK would only warn of an option without a value, and deploy without it."""
    if not all("=" in option for option in options):
        raise click.UsageError("Write each option as -c NAME=VALUE.")
    return [argument for option in options for argument in ("--context", option)]


def _cdk(account: Account, arguments: list[str], *, doing: str, advice: str) -> None:
    npx = shutil.which("npx")
    if npx is None:
        raise click.ClickException(
            "Deploying needs Node.js, and npx is not on PATH. "
            "Install Node 22 or newer from https://nodejs.org and try again."
        )
    click.echo(f"{doing}...")
    result = subprocess.run(
        [npx, "--yes", CDK_CLI, *arguments, "--no-notices"],
        cwd=CHECKOUT,
        env=os.environ | {"AWS_REGION": account.region, "CDK_DISABLE_CLI_TELEMETRY": "true"},
    )
    if result.returncode != 0:
        raise click.ClickException(f"{doing} failed, for the reason above. {advice}")


def _report(account: Account, outputs: dict[str, str]) -> None:
    url = outputs["SiteUrl"]
    click.echo(f"\nHunch is at {url}")
    if target := outputs.get("DnsTarget"):
        click.echo(f"That name needs a CNAME or alias record that points to {target}")
    if no_budget := outputs.get("NoBudget"):
        click.echo(no_budget)
    click.echo(f"Check it with: .venv/bin/hunch autoplay {url} --game who-knows --players 3")
    if account.concurrency is not None and account.concurrency < USUAL_CONCURRENCY:
        click.echo(
            f"This account may run only {account.concurrency} Lambda functions at once, so a "
            'big party may wait. See "The Lambda limit of a new account" in docs/deploy.md.'
        )


if __name__ == "__main__":
    deploy()
