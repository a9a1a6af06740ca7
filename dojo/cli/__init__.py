"""The `kata` command.

A command module has several commands, and `--help` loads them all, so their imports are lazy.
"""

import atexit
import codecs
import gc
import io
import locale
import os
import signal
import sys
from importlib import import_module

import click

from dojo.errors import DojoError
from dojo.views import ascii_fallback

# The sections of `--help`, each with its commands and the modules that define them.
_SECTIONS = {
    "Solve": {"test": "grading", "watch": "sessions", "run": "grading", "check-tests": "checking"},
    "Practice against the clock": dict.fromkeys(["practice", "mock", "debug"], "sessions"),
    "Get help": {"why": "grading"} | dict.fromkeys(["show", "hint", "notes", "peek"], "study"),
    "Plan and review": {
        **dict.fromkeys(["plan", "list", "stats", "skip"], "progress"),
        "quiz": "study",
    },
    "Bring your own code": {
        "import": "importing",
        "new": "authoring",
        **dict.fromkeys(["measure", "compare"], "profiling"),
    },
    "Manage your work": dict.fromkeys(
        ["history", "restore", "reset", "init", "update"], "workspace"
    ),
}
_COMMAND_MODULES = {name: module for each in _SECTIONS.values() for name, module in each.items()}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMAND_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # An unknown name loads every command, so that click can suggest close matches.
        for name in [cmd_name] if cmd_name in _COMMAND_MODULES else _COMMAND_MODULES:
            module = import_module(f"dojo.cli.{_COMMAND_MODULES[name]}")
            attribute = f"{name}_" if name in ("list", "import") else name.replace("-", "_")
            self.add_command(getattr(module, attribute))
        return self.commands.get(cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMAND_MODULES))
        for title, names in _SECTIONS.items():
            commands = {name: command for name in names if (command := self.get_command(ctx, name))}
            with formatter.section(title):
                limit = formatter.width - width - 4
                formatter.write_dl(
                    [
                        (name.ljust(width), c.get_short_help_str(limit))
                        for name, c in commands.items()
                    ]
                )


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
def kata() -> None:
    """Interview katas, graded for answers, complexity and method."""


def run_cli() -> None:
    atexit.register(gc.freeze)  # skip the final garbage collection, which only delays the exit
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = _choose_encoding(stream)
            stream.reconfigure(encoding=encoding, errors=ascii_fallback.ERROR_HANDLER)
    for name in ("SIGTERM", "SIGHUP"):  # unwind as on Ctrl-C, so that no worker is orphaned
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(kata.main(prog_name="kata", standalone_mode=False))
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except DojoError as error:
        click.echo(error, err=True)
        sys.exit(error.exit_status)
    except click.Abort, KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _choose_encoding(stream: io.TextIOWrapper) -> str:
    """UTF-8 mode, Python's default, ignores the locale, but the reader of `stream` does not."""
    is_explicit = os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8")
    is_windows_console = sys.platform == "win32" and stream.isatty()
    locale_encoding = codecs.lookup(locale.getencoding()).name
    is_c_locale = locale_encoding == "ascii"  # usually an unset locale on a UTF-8 terminal
    use_default = is_explicit or is_windows_console or is_c_locale
    encoding = stream.encoding if use_default else locale_encoding
    # A Windows pipe gets one of these code pages, while its reader expects another.
    return "ascii" if encoding.startswith("cp125") else encoding
