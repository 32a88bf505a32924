"""Holds a file as a virus scanner does. Windows really refuses; elsewhere its refusals are imitated."""

import errno
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest


@contextmanager
def held(path, *, readable=True):
    with ExitStack() as stack:
        if sys.platform == "win32":
            import _winapi

            share = 1 if readable else 0  # FILE_SHARE_READ
            handle = _winapi.CreateFile(
                str(path), _winapi.GENERIC_READ, share, 0, _winapi.OPEN_EXISTING, 0, 0
            )
            stack.callback(_winapi.CloseHandle, handle)
        else:
            patch = stack.enter_context(pytest.MonkeyPatch.context())
            holds = [path.absolute()]
            stack.callback(holds.clear)  # For a method that was looked up during the hold.
            for name in ("replace", "rename", "unlink", *([] if readable else ["read_bytes"])):
                patch.setattr(Path, name, _denying(getattr(Path, name), holds))
        yield


def _denying(method, holds):
    def denied(*paths, **options):
        if any(Path(it).absolute() in holds for it in paths):
            raise PermissionError(errno.EACCES, "Access is denied")
        return method(*paths, **options)

    return denied


@contextmanager
def held_briefly(path, *, readable=True):
    """Let go in the pause after the second denial. Fails unless it comes to that."""
    with ExitStack() as hold, pytest.MonkeyPatch.context() as patch:
        hold.enter_context(held(path, readable=readable))
        pauses = []
        patch.setattr(time, "sleep", lambda _: pauses.append(hold.close()))
        yield
        assert pauses, "Nothing waited for the file."


def eventually(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never came to pass.")
