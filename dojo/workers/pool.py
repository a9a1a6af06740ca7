"""Run jobs in workers: one at a time, one per core, or one per save. Each gets a new process."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from dojo.content.catalog import Kata
from dojo.content.pytorch import is_torch_installed
from dojo.execution.source import (
    Source,
    check_restrictions,
    read_attempt,
    read_file,
    read_gradable_attempt,
    require_libraries,
)
from dojo.results import Explanation, Failure, Verdict
from dojo.workers.protocol import (
    ContrastJob,
    GradeJob,
    Job,
    JobAborted,
    KataJob,
    RepairJob,
    TraceJob,
)
from dojo.workers.worker import WaitHandle, Worker


def run_job[Result](job: Job[Result]) -> Result:
    """Return the job's result, or re-raise its error: `JobAborted` if the attempt caused it."""
    worker: Worker[Result]
    worker = _start_worker(job.kata, job.source) if isinstance(job, KataJob) else Worker(None)
    with closing(worker):
        worker.submit(job)
        return worker.wait_for_result()


def _start_worker(kata: Kata, source: Source) -> Worker[Any]:
    require_libraries(kata, source)
    return Worker(kata, with_torch=source.uses_torch(kata))


def grade(kata: Kata, path: Path) -> Verdict:
    source = read_attempt(kata, path)
    if isinstance(source, Verdict):
        return source
    [(_, verdict)] = grade_all([(kata, source)])
    return verdict


def grade_all(
    attempts: Iterable[tuple[Kata, Source]],
    max_workers: int | None = None,
    *,
    shrink: bool = True,
    tolerates_crashes: bool = False,
) -> Iterator[tuple[Source, Verdict]]:
    """Yield verdicts in order of completion. Without `shrink`, an early verdict ends its job.

    With `tolerates_crashes`, an error in the grader fails one attempt instead of being raised.
    """
    running: dict[Worker[Verdict], Source] = {}

    def collect_verdicts() -> Iterator[tuple[Source, Verdict]]:
        ready = wait([handle for worker in running for handle in worker.handles])
        for worker in [each for each in running if any(h in ready for h in each.handles)]:
            try:
                verdict = worker.receive_verdict()
            except RuntimeError as error:
                if not (tolerates_crashes and worker.kata):
                    raise
                notes = str(error).splitlines()[-1:]
                failure = Failure("error", "the grader cannot handle this file", notes=notes)
                verdict = Verdict.failing(worker.kata.name, failure)
            if verdict.is_final or not shrink:
                worker.close()
                yield running.pop(worker), verdict

    try:
        for kata, source in attempts:
            if violation := check_restrictions(kata, source):
                yield source, violation
                continue
            while len(running) >= (max_workers or os.process_cpu_count() or 1):
                yield from collect_verdicts()
            running[worker := _start_worker(kata, source)] = source
            worker.submit(GradeJob(kata, source))
        while running:
            yield from collect_verdicts()
    finally:
        for worker in running:
            worker.close()


def count_reference_steps(kata: Kata) -> int:
    with suppress(JobAborted):
        return run_job(GradeJob(kata, Source.from_reference(kata), ("budget",))).steps
    return 0


def explain(kata: Kata, path: Path) -> Explanation:
    """Trace the failing input, while workers that may crash seek a repair and a contrast."""
    source = read_gradable_attempt(kata, path)
    if isinstance(source, Verdict):
        return Explanation(source)
    with (
        closing(_start_worker(kata, source)) as repair_worker,
        closing(_start_worker(kata, source)) as contrast_worker,
    ):
        contrast_worker.submit(ContrastJob(kata, source))
        repair_worker.submit(RepairJob(kata, source))
        try:
            explanation = run_job(TraceJob(kata, source))
        except JobAborted as aborted:
            return Explanation(aborted.build_verdict(kata))
        if explanation.steps:
            with suppress(JobAborted):
                explanation = replace(explanation, contrast=contrast_worker.wait_for_result())
            with suppress(JobAborted):
                return replace(explanation, repair=repair_worker.wait_for_result())
    return explanation


class LiveGrader:
    """Grades successive saves. A standby worker hides the time that pytest takes to start."""

    def __init__(self) -> None:
        self.source: Source | None = None  # of the latest save, if it was readable
        self._uses_torch = False  # as the latest save that could be parsed did
        self._standby: Worker[Verdict] | None = None
        self._active: Worker[Verdict] | None = None

    @property
    def handles(self) -> list[WaitHandle]:
        return self._active.handles if self._active else []

    def prepare(self, kata: Kata) -> Worker[Verdict]:
        """Return the standby worker for `kata`, starting one if necessary."""
        with_torch = self._uses_torch and kata.accepts_torch and is_torch_installed()
        if self._standby and (self._standby.kata, self._standby.with_torch) != (kata, with_torch):
            self._standby.close()
            self._standby = None
        self._standby = self._standby or Worker(kata, with_torch=with_torch)
        return self._standby

    def start(self, kata: Kata, path: Path, stages: tuple[str, ...]) -> Verdict | None:
        """Cancel the active job and grade `path`. Return the verdict if it needs no worker."""
        self.cancel()
        source = read_attempt(kata, path)
        self.source = source if isinstance(source, Source) else None
        if kata.accepts_torch and isinstance(parsed := self.source or read_file(path), Source):
            self._uses_torch = parsed.uses_torch(kata)  # a stub counts too
        if isinstance(source, Verdict):
            return source
        require_libraries(kata, source)
        if violation := check_restrictions(kata, source):
            return violation
        self._active, self._standby = self.prepare(kata), None
        self._active.submit(GradeJob(kata, source, stages))
        return None

    def receive(self) -> Verdict:
        assert self._active is not None
        return self._active.receive_verdict()

    def cancel(self) -> None:
        if self._active:
            self._active.close()
            self._active = None

    def close(self) -> None:
        self.cancel()
        if self._standby:
            self._standby.close()
