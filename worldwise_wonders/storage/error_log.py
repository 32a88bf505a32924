"""Where an unexpected error is written down."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import user_home
from worldwise_wonders.storage.files import StorageError, write_atomically
from worldwise_wonders.words import tr


def explain(error: Exception) -> str:
    """What to tell the players. An unexpected error is written down first."""
    if isinstance(error, UserError):
        return str(error)
    if log := write_error_log(error):
        return tr("Something unexpected went wrong. The details are in {file}.", file=log)
    return tr("Something unexpected went wrong. ({error})", error=repr(error))


def write_error_log(error: BaseException) -> Path | None:
    """The file written, in the user's folder or failing that the temporary one."""
    # Not a message: the log is for developers.
    text = f"Python {platform.python_version()} on {platform.platform()}\n"
    text += "".join(traceback.format_exception(error))
    name = f"worldwise-wonders-error-{time.strftime('%Y%m%d-%H%M%S')}.log"
    data = text.encode(errors="backslashreplace")
    with suppress(StorageError):
        write_atomically(log := user_home() / "logs" / name, data)
        return log
    with suppress(StorageError, OSError):
        write_atomically(log := Path(tempfile.gettempdir(), name), data)
        return log
    return None
