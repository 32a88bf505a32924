"""Started by a click, the game has no standard error that anyone reads. A failure would then be silent."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr

from worldwise_wonders.paths import is_frozen


@contextmanager
def failures_in_a_box() -> Iterator[None]:
    # Windows gives a program that is clicked no stream at all. Linux gives it a log.
    if sys.stderr and not (is_frozen() and len(sys.argv) == 1 and not sys.stderr.isatty()):
        yield
        return
    written = io.StringIO()
    with redirect_stderr(sys.stderr or written):
        try:
            yield
        except SystemExit as end:
            if end.code:
                _show(end.code if isinstance(end.code, str) else written.getvalue())
            raise
        except Exception as error:
            from worldwise_wonders.storage.error_log import explain

            _show(message := explain(error))
            sys.exit(message)


def _show(message: str) -> None:
    from worldwise_wonders.ui.loop.window import show_failure

    if message:
        show_failure(message.strip())
