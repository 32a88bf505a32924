"""Writes files on a thread of its own, and keeps trying while that fails."""

import threading
from collections.abc import Callable, Hashable

from worldwise_wonders.held_files import on_denial
from worldwise_wonders.storage.error_log import explain
from worldwise_wonders.storage.files import StorageError
from worldwise_wonders.words import tr

RETRY_SECONDS = 1.0

Job = Callable[[], object]
Report = Callable[[str | None], object]


class _Closed(BaseException):
    """Ends the wait for a held file. It is no `Exception`, so that no job takes it for a failure."""


class Writer:
    """Does its jobs in order. One that fails stays first in line until it works."""

    def __init__(self, warning: str, report: Report) -> None:
        """`report` gets `warning` and the cause when a job fails, and None when one works."""
        self._warning, self._report = warning, report
        self._jobs: dict[Hashable, Job] = {}
        self._condition = threading.Condition()
        self._thread: threading.Thread | None = None
        self._held = self._failing = self._closed = False
        self._failures = 0

    @property
    def done(self) -> bool:
        return not self._jobs

    def add(self, job: Job, key: Hashable = None) -> None:
        """It takes the place of a waiting job with the same `key`."""
        with self._condition:
            self._jobs[object() if key is None else key] = job
            self._wake()

    def keep_up(self) -> None:
        """Wait until the jobs are done, unless one has failed or another program holds its file."""
        with self._condition:
            self._condition.wait_for(lambda: self._thread is None or self._held or self._failing)

    def flush(self) -> bool:
        """Wait for one more try, and say whether all is done. A file that has already failed to open
        is not waited for again.
        """
        with self._condition:
            failures = self._failures
            self._wake()
            self._condition.wait_for(lambda: self._thread is None or self._failures > failures)
            return self.done

    def close(self) -> bool:
        """Stop trying. Says whether all is done."""
        with self._condition:
            self._closed = True
            self._condition.notify_all()
            self._condition.wait_for(lambda: self._thread is None)
            self._closed = False
            return self.done

    def _wake(self) -> None:
        if self._jobs and self._thread is None:
            self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
            self._thread.start()
        self._condition.notify_all()

    def _run(self) -> None:
        on_denial.set(self._denied)
        with self._condition:
            try:
                while self._jobs and not self._closed and self._try_first_job():
                    pass
            except _Closed:
                pass
            finally:
                self._thread = None
                self._condition.notify_all()

    def _try_first_job(self) -> bool:
        """Says whether to go on. A bug is tried again only when asked, as each try writes an error log."""
        key, job = next(iter(self._jobs.items()))
        error = self._outcome(job)
        self._held, self._failing = False, error is not None
        if error is None:
            if self._jobs[key] is job:
                del self._jobs[key]
            self._report(None)
            return True
        self._report(" ".join([self._warning, explain(error), tr("The game keeps trying.")]))
        self._failures += 1
        self._condition.notify_all()
        if isinstance(error, StorageError) and not self._closed:
            self._condition.wait(RETRY_SECONDS)
        return isinstance(error, StorageError)

    def _outcome(self, job: Job) -> Exception | None:
        self._condition.release()
        try:
            job()
        except Exception as error:  # Uncaught, it would end this thread without a word to the players.
            return error
        finally:
            self._condition.acquire()
        return None

    def _denied(self) -> None:
        with self._condition:
            if self._closed:
                raise _Closed
            self._held = True
            self._failures += self._failing
            self._condition.notify_all()
