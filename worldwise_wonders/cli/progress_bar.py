"""Shows the progress of a deck's build on standard error."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.geodata.build import Progress

T = TypeVar("T")


def with_progress_bar(work: Callable[["Progress"], T]) -> T:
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
        try:
            return work(
                lambda step, done, total: bar.update(task, description=step.text, completed=done, total=total)
            )
        except BaseException:
            bar.remove_task(task)
            raise
