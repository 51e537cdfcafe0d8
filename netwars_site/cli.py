"""The `netwars` command. Subcommands load only when asked for, so that each starts quickly."""

import importlib
import os
import pkgutil

import click

from netwars_site import commands
lazy from netwars_site.server import serve

# Our matrices are small, so more threads would only spin on cores that other work needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        command.name = cmd_name
        return command


@click.group(cls=_Subcommands, invoke_without_command=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    default=8000,
    show_default=True,
    type=click.IntRange(0, 65535),
    help="The port to listen on; 0 takes any that is free.",
)
@click.version_option(package_name="netwars")
@click.pass_context
def main(context: click.Context, host: str, port: int) -> None:
    """Serve Netwars, or run one of the commands below."""
    if context.invoked_subcommand is None:
        serve(host, port)
