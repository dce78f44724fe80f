"""How both commands behave in a terminal or a pipe."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from engine.errors import TutorError


@contextmanager
def plain_console() -> Iterator[None]:
    """Output is UTF-8, and a `TutorError` ends the program with its message and no traceback."""
    # On Windows, output to a file or a pipe would otherwise fail at the first "→" or foreign name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        yield
    except TutorError as error:
        print(f"Error: {error}", file=sys.stderr)
        raise SystemExit(1) from None
    except OSError as error:
        # Even asking whether a file exists fails in a closed folder, or for a name that is too long.
        if error.filename is None:
            raise
        print(f"Error: Cannot use {error.filename}: {error.strerror}.", file=sys.stderr)
        raise SystemExit(1) from None
