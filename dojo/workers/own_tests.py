"""Run the learner's own tests in workers: on their answer, the reference and the known faults.

Each run has its own process, so no test can change a verdict.
"""

import os
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import batched

from dojo.content.catalog import Kata
from dojo.content.pytorch import has_torch_import, is_torch_installed
from dojo.execution.own_tests import has_tests
from dojo.execution.source import Source
from dojo.results import (
    FailedTest,
    FaultCoverage,
    OwnTestOptions,
    OwnTestReport,
    OwnTestResult,
    OwnTestRun,
)
from dojo.workers.protocol import JobAborted, OwnTestJob
from dojo.workers.worker import Worker
lazy from dojo.content.attempts import SampleAttempt, find_torch_reference

# On a faulty attempt, a test hangs if it needs this much more than the slowest on the reference.
_BASE_ITERATION_LIMIT = 1_000_000
_ITERATION_FACTOR = 20


def report_own_tests(kata: Kata, source: Source) -> OwnTestReport | None:
    """Run the tests in an answer's file. Those that fail are run on the reference too."""
    if not has_tests(kata, source):
        return None
    kata = kata.get_level(kata.level_count)  # whose reference passes every level
    options = OwnTestOptions(stops_at_hang=True)
    [run] = _run_jobs([OwnTestJob(source, kata, options)])
    if not (names := frozenset(result.name for result in run.results if result.failure)):
        return _build_report(run, run)
    options = replace(options, names=None if run.is_aborted else names)
    return _build_report(run, *_run_jobs([_build_reference_job(kata, source, options)]))


def measure_fault_coverage(
    kata: Kata, source: Source, faults: list[SampleAttempt], options: OwnTestOptions
) -> FaultCoverage:
    """Only a test that passes on the reference of a fault's level can catch that fault."""
    levels = list(dict.fromkeys([kata, *(fault.kata for fault in faults)]))
    jobs = [_build_reference_job(level, source, options) for level in levels]
    runs = dict(zip(levels, _run_jobs(jobs)))
    wrong_names = {result.name for result in runs[kata].results if result.failure}
    fault_jobs = {}
    for fault in faults:
        results = runs[fault.kata].results
        if passed := [r for r in results if not r.failure and r.name not in wrong_names]:
            iteration_count = max(result.iteration_count for result in passed)
            fault_options = replace(
                options,
                substitute_text=fault.text,
                names=frozenset(result.name for result in passed),
                iteration_limit=_BASE_ITERATION_LIMIT + _ITERATION_FACTOR * iteration_count,
                stops_at_failure=True,
            )
            fault_jobs[fault.name] = OwnTestJob(source, fault.kata, fault_options)
    fault_runs = zip(fault_jobs, _run_jobs([*fault_jobs.values()]))
    caught = {name for name, run in fault_runs if any(result.failure for result in run.results)}
    missed = [fault.name for fault in faults if fault.name not in caught]
    return FaultCoverage(_build_report(runs[kata], runs[kata]), len(faults), missed)


def _build_reference_job(kata: Kata, source: Source, options: OwnTestOptions) -> OwnTestJob:
    reference = source.uses_torch(kata) and find_torch_reference(kata)
    reference = reference or Source.from_reference(kata).text
    return OwnTestJob(source, kata, replace(options, substitute_text=reference))


def _run_jobs(jobs: list[OwnTestJob]) -> list[OwnTestRun]:
    """Run one job per core at a time."""
    runs: list[OwnTestRun] = []
    for batch in batched(jobs, os.process_cpu_count() or 1, strict=False):
        with ExitStack() as stack:
            workers = [stack.enter_context(closing(_start_worker(job))) for job in batch]
            for worker, job in zip(workers, batch):
                worker.submit(job)
            runs += map(_wait_for_run, workers)
    return runs


def _start_worker(job: OwnTestJob) -> Worker[OwnTestRun]:
    """The tests of a NumPy answer may import PyTorch too, which exceeds a job's memory limit."""
    return Worker(None, with_torch=has_torch_import(job.source.text) and is_torch_installed())


def _wait_for_run(worker: Worker[OwnTestRun]) -> OwnTestRun:
    try:
        return worker.wait_for_result()
    except JobAborted as aborted:
        return OwnTestRun([OwnTestResult("the test run", aborted.failure)], is_aborted=True)


def _build_report(run: OwnTestRun, reference_run: OwnTestRun) -> OwnTestReport:
    wrong_names = {r.name for r in reference_run.results if r.failure and r.is_black_box}
    failed = [
        FailedTest(result.name, result.failure, result.name in wrong_names)
        for result in run.results
        if result.failure
    ]
    return OwnTestReport(len(run.results) - len(failed), failed, run.unrun_count, run.is_aborted)
