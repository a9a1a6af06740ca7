"""Write the stubs in katas/ from the solutions; with --check, only see that they are current."""

import click

from dojo.content import catalog, stubs
from dojo.workspace.files import Workspace


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--check", is_flag=True)
def main(names: tuple[str, ...], check: bool) -> None:
    workspace = Workspace(catalog.get_content_root())
    for kata in catalog.select_katas(names or catalog.get_katas()):
        path = workspace.get_path(kata)
        if path.exists() and path.read_text(encoding="utf-8") == stubs.build_starting_stub(kata):
            continue
        if check:
            raise click.ClickException(f"katas/{path.name} is not the unsolved stub: make stubs")
        workspace.reset_file(kata)
        click.echo(f"wrote katas/{path.name}")


if __name__ == "__main__":
    main()
