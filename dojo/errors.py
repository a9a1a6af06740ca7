"""Errors that are printed as a message, without a traceback."""


class DojoError(Exception):
    """The command cannot continue. The message names the cause and the remedy."""

    exit_status = 1


class SetupError(DojoError):
    """The installation or the machine is at fault, so there is no verdict."""

    exit_status = 3

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(
            f"The grader cannot start, and your code is not to blame.\n{cause}\n{remedy}"
        )


class LibraryMissing(DojoError):
    """The answer needs an optional library, so there is no verdict."""

    exit_status = 3


class UsageError(DojoError):
    """The command's arguments are invalid."""

    exit_status = 2
