"""The implementation of `kata update`.

The package is replaced while this module runs. Its imports are therefore eager, and the last step
runs in a new process, as `kata update --offline`. Every later version must keep that
command line working.
"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click

from dojo.content import catalog
from dojo.errors import DojoError
from dojo.views.terminal import format_command, format_count
from dojo.workspace import installation
from dojo.workspace.files import Workspace
from dojo.workspace.installation import Clone, is_clone


def update_workspace(offline: bool) -> int:
    workspace = Workspace.require_enclosing()
    try:
        workspace.check_no_session()
        with suppress(OSError, DojoError):  # a half-written checkout, which git will complete
            _refresh_workspace(workspace)
        has_new_code = not offline and _update_package(workspace)
        if not has_new_code:
            _refresh_workspace(workspace)
    except (DojoError, OSError) as error:
        raise DojoError(
            f"{error}\nThe update did not finish. Your answers and progress are unchanged. "
            f"Once the cause is fixed, run: {format_command('update')}"
        ) from None
    if has_new_code:
        arguments = [sys.executable, "-P", "-m", "dojo", "update", "--offline"]
        return subprocess.run(arguments, cwd=workspace.root).returncode
    click.echo("The workspace matches the installed version. Your answers and progress are kept.")
    return 0


def _refresh_workspace(workspace: Workspace) -> None:
    written_paths = workspace.refresh_templates()
    if stub_count := sum(path.parent == workspace.katas_directory for path in written_paths):
        click.echo(f"Wrote {format_count(stub_count, 'current stub')}.")
    # Releases before 0.3.0 took no snapshot of what they graded.
    for kata in catalog.get_katas().values():
        if not workspace.get_snapshots(kata).list_entries() and workspace.has_edits(kata):
            workspace.save_snapshot(kata)


def _update_package(workspace: Workspace) -> bool:
    """Return whether the installed code may have changed."""
    source = installation.find_source()
    install_command = installation.build_install_command(source) if source else None
    is_editable = installation.is_editable()
    # Outlives a kill or a failed install, after which git has no change left to report.
    install_marker = workspace.ensure_state_directory() / "install-pending"
    has_changed = False
    for directory in dict.fromkeys([workspace.root, source]):
        if not isinstance(directory, Path) or not is_clone(directory):
            continue
        clone = Clone(directory)
        if not (upstream := clone.find_upstream()):
            message = f"{directory} is not on a branch that tracks a remote: see `git status`."
            if directory == workspace.root:
                raise DojoError(message)
            click.echo(f"Nothing was fetched. {message}")
            continue
        target = clone.fetch_target(upstream)
        changed_paths = clone.list_changes("HEAD", target)
        if "pyproject.toml" in changed_paths:
            install_marker.touch()
        clone.fast_forward(target)
        click.echo(f"{directory} is up to date with {upstream}.")
        has_changed |= bool(changed_paths)
    if not install_command:
        click.echo("kata's source is not available. To get a newer version, install it again.")
    elif install_marker.exists() or not is_editable:
        click.echo("Installing the new version and its dependencies.")
        installation.run_installer(install_command)
        install_marker.unlink(missing_ok=True)
        return True
    return has_changed
