"""A command for the user to type next, in the form that they started this one."""

import os
import shlex
import subprocess
import sys

from worldwise_wonders.paths import is_frozen


def command_line(*arguments: object) -> str:
    """tools/run.py names itself in the environment, since its users have no `worldwise-wonders` to call."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    usual = join(sys.argv[:1]) if is_frozen() else "worldwise-wonders"  # A download is not on the path.
    program = os.environ.get("WORLDWISE_WONDERS_COMMAND", usual)
    return f"{program} {join([str(argument) for argument in arguments])}"
