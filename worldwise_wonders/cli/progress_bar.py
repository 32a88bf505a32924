"""Shows the progress of slow work on standard error."""

from collections.abc import Callable
from typing import TypeVar

from worldwise_wonders.words import Worded, tr

T = TypeVar("T")
Report = Callable[[Worded | str, int, int | None], None]
"""Is told what is being done, as an id or in words, how many steps are finished, and how many there are."""


def with_progress_bar(work: Callable[[Report], T]) -> T:
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
    ) as bar:
        task = bar.add_task(tr("Starting"), total=None)

        def report(step: Worded | str, done: int, total: int | None) -> None:
            words = step.text if isinstance(step, Worded) else step
            bar.update(task, description=words, completed=done, total=total)

        try:
            return work(report)
        except BaseException:
            bar.remove_task(task)
            raise
