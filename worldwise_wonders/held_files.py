"""Waits for a file that another program holds open, as virus scanners and sync tools do on Windows."""

from collections.abc import Callable
from typing import TypeVar

from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_exponential

T = TypeVar("T")

PATIENCE_SECONDS = 2.0


def patiently(step: Callable[[], T], seconds: float | None = None) -> T:
    """Tries `step`, such as a rename, again while it is denied. In the end its own error is raised."""
    return Retrying(
        retry=retry_if_exception_type(PermissionError),
        stop=stop_after_delay(PATIENCE_SECONDS if seconds is None else seconds),
        wait=wait_exponential(0.01, max=0.25),
        reraise=True,
    )(step)
