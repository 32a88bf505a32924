"""Waits for a file that another program holds open, as virus scanners and sync tools do on Windows."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 2.0

# Called at each denial, so that a thread can tell those who wait for it. It may raise, to give up.
on_denial: ContextVar[Callable[[], object]] = ContextVar("on_denial", default=lambda: None)


def patiently(step: Callable[[], T], seconds: float | None = None) -> T:
    """Tries `step`, such as a rename, again while it is denied. In the end its own error is raised."""

    def watched() -> T:
        try:
            return step()
        except PermissionError:
            on_denial.get()()
            raise

    with suppress(PermissionError):
        return watched()
    # Imported only now: the window reads its settings through here before its first frame.
    from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_exponential

    return Retrying(
        retry=retry_if_exception_type(PermissionError),
        stop=stop_after_delay(PATIENCE_SECONDS if seconds is None else seconds),
        wait=wait_exponential(0.01, max=0.25),
        reraise=True,
    )(watched)
