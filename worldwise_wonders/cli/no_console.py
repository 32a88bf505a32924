"""Started by a double click on Windows, the game has no standard error. A failure would then be silent."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr


@contextmanager
def failures_in_a_box() -> Iterator[None]:
    if sys.stderr:
        yield
        return
    with redirect_stderr(io.StringIO()) as written:
        try:
            yield
        except SystemExit as end:
            if end.code:
                _show(end.code if isinstance(end.code, str) else written.getvalue())
            raise
        except Exception as error:
            from worldwise_wonders.storage.error_log import explain

            _show(explain(error))
            sys.exit(1)


def _show(message: str) -> None:
    from worldwise_wonders.ui.loop.window import show_failure

    show_failure(message.strip())
