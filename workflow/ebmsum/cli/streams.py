"""Standard output and standard error, whatever the locale."""

import sys
from collections.abc import Iterable


def say(message: str) -> None:
    """Write one line of progress or complaint. It may quote a file, so it is made safe to show."""
    from ebmsum.presentation.escaping import one_line

    print(one_line(message), file=sys.stderr)


def show(texts: Iterable[str], encoding: str = "utf-8") -> None:
    """Write to standard output. A sign that the encoding lacks is named, since it may be a ≥."""
    sys.stdout.buffer.writelines(text.encode(encoding, "namereplace") for text in texts)
    sys.stdout.buffer.flush()
