"""Opens a user's small text file, with any line ends."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from gateway.files.tables import BadFile, read_text
from gateway.suites.requirements.sources import BadText

MAX_MIB = 8


@contextlib.contextmanager
def text_of(path: Path) -> Iterator[str]:
    """What is wrong with the text leaves the block as a ``BadFile``."""
    with contextlib.suppress(OSError):
        if path.stat().st_size > MAX_MIB * 1024 * 1024:
            raise BadFile(f"{path}: is larger than the limit of {MAX_MIB} MiB")
    try:
        yield re.sub(r"\r+\n?", "\n", read_text(path))
    except BadText as error:
        raise BadFile(f"{path}:{error}") from None
