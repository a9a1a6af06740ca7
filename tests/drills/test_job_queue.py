from string import ascii_lowercase

from dojo.drill import Budget, Drill
from solutions.approaches.job_queue import ScanningJobQueue
from tests.drills.support.arrays import is_valid_string
from tests.drills.support.guided_scripts import guided_scripts, list_steps
from tests.drills.support.timelines import add_timestamps, has_increasing_timestamps

IDS = "abcd"
PRIORITIES = [-1, 0, 0, 1]
DURATIONS = [1, 2, 3, 4, 6, 9]
GAPS = [1, 1, 1, 1, 2, 5]
LONG_DURATION = 10**6

ENQUEUE = ("enqueue", IDS, PRIORITIES)
RESERVE_WITH_LEASE = ("reserve_with_lease", DURATIONS)
LEVEL_1 = [ENQUEUE, ENQUEUE, ("reserve",), ("complete", IDS), ("get_status", IDS)]
LEVEL_2 = [
    *LEVEL_1,
    *[RESERVE_WITH_LEASE, ("renew_lease", IDS, DURATIONS)] * 2,
    ("get_status", IDS),
]
RETRIES = [
    ("enqueue_with_retries", IDS, PRIORITIES, [1, 1, 2, 3], [0, 1, 2, 3]),
    RESERVE_WITH_LEASE,
    ("fail", IDS),
]
LEVEL_3 = [*LEVEL_2[1:], *RETRIES * 3, *[("list_dead_letters",), ("redrive", IDS)] * 2]
LEVEL_4 = [*LEVEL_3, *LEVEL_1 * 2, *[("add_dependency", IDS, IDS)] * 7]

PRIORITY_RANGE, DURATION_RANGE = (-1000, 1000), (1, 10**9)
NUMBER_RANGES = {
    "enqueue": [PRIORITY_RANGE],
    "enqueue_with_retries": [PRIORITY_RANGE, (1, 20), (0, 10**9)],
    "reserve_with_lease": [DURATION_RANGE],
    "renew_lease": [DURATION_RANGE],
}


def make_ids(n):
    return ["".join(ascii_lowercase[int(digit)] for digit in str(i)) for i in range(n)]


def enqueue_all(ids):
    return [("enqueue", job_id, 0) for job_id in ids]


def order_from_middle(ids):
    return [ids[i] for i in sorted(range(len(ids)), key=lambda i: abs(i - len(ids) // 2))]


def many_ready_jobs(n):
    """Many jobs with distinct priorities that are enqueued, and then reserved."""
    enqueues = [("enqueue", job_id, i * 37 % 1000) for i, job_id in enumerate(make_ids(n))]
    return add_timestamps([("reserve",)] * n, before=enqueues)


def many_running_jobs(n):
    """Many running jobs that are completed, from the middle outward."""
    ids = make_ids(n)
    before = enqueue_all(ids) + [("reserve",)] * n
    return add_timestamps(
        [("complete", job_id) for job_id in order_from_middle(ids)], before=before
    )


def many_leases(n):
    """Many jobs that are reserved with leases, which have not expired."""
    return add_timestamps(
        [("reserve_with_lease", LONG_DURATION)] * n, before=enqueue_all(make_ids(n))
    )


def many_ended_leases(n):
    """Many jobs with leases that are renewed, and then completed."""
    ids = make_ids(n)
    steps = []
    for job_id in order_from_middle(ids):
        steps += [("renew_lease", job_id, LONG_DURATION), ("complete", job_id)]
    before = enqueue_all(ids) + [("reserve_with_lease", LONG_DURATION)] * n
    return add_timestamps(steps, before=before)


def many_dead_jobs(n):
    """Many dead jobs that are redriven, from the middle outward."""
    ids = make_ids(n)
    before = []
    for job_id in ids:
        before += [("enqueue_with_retries", job_id, 0, 1, 0), ("reserve",), ("fail", job_id)]
    return add_timestamps([("redrive", job_id) for job_id in order_from_middle(ids)], before=before)


def many_delayed_jobs(n):
    """Many jobs that fail, and are still delayed."""
    ids = make_ids(n)
    return add_timestamps(
        [step for job_id in ids for step in [("reserve",), ("fail", job_id)]],
        before=[("enqueue_with_retries", job_id, 0, 2, LONG_DURATION) for job_id in ids],
    )


def many_blocked_jobs(n):
    """Many blocked jobs, whose prerequisites are completed one at a time."""
    ids = make_ids(n // 2 * 2)
    pairs = [*zip(ids[: n // 2], ids[n // 2 :])]
    return add_timestamps(
        [step for _, other in pairs for step in [("reserve",), ("complete", other), ("reserve",)]],
        before=enqueue_all(ids) + [("add_dependency", *pair) for pair in pairs],
    )


def many_prerequisites(n):
    """A job with many prerequisites, which are completed one at a time."""
    ids = make_ids(n)
    return add_timestamps(
        [step for job_id in ids for step in [("reserve",), ("complete", job_id)]],
        before=enqueue_all(["z", *ids]) + [("add_dependency", "z", job_id) for job_id in ids],
    )


def shared_prerequisites(n):
    """A dependency that joins two chains, in which each job depends on the previous two."""
    ids = make_ids(2 * n)
    dependencies = [
        ("add_dependency", chain[i], chain[i - distance])
        for chain in (ids[:n], ids[n:])
        for i in range(1, n)
        for distance in (1, 2)[:i]
    ]
    return add_timestamps(
        [("add_dependency", ids[n], ids[n - 1])], before=enqueue_all(ids) + dependencies
    )


class JobQueueDrill(Drill):
    oracle = ScanningJobQueue
    draws = 60

    def allows(self, script):
        steps = list_steps(script)
        return (
            len(steps) <= 100_000
            and has_increasing_timestamps(script)
            and all(is_allowed_call(*step) for step in steps)
        )


def is_allowed_call(method, timestamp, *args):
    ids = [arg for arg in args if isinstance(arg, str)]
    ranges = zip(args[len(ids) :], NUMBER_RANGES.get(method, []))
    return all(is_valid_string(job_id, (1, 20)) for job_id in ids) and all(
        minimum <= number <= maximum for number, (minimum, maximum) in ranges
    )


class TestPriorities(JobQueueDrill):
    inputs = guided_scripts(ScanningJobQueue, LEVEL_1, gaps=GAPS)
    time = Budget(on=[many_ready_jobs, many_running_jobs], sizes=(16, 256))


class TestLeases(JobQueueDrill):
    level = 2
    inputs = guided_scripts(ScanningJobQueue, LEVEL_2, gaps=GAPS)
    edges = {
        "a replaced lease does not affect the next reservation": add_timestamps(
            [("enqueue", "a", 0), ("reserve_with_lease", 4), ("renew_lease", "a", 1), ("reserve",)]
            + [("get_status", "a")] * 2
        ),
        "a long lease": add_timestamps(
            [("enqueue", "a", 0), ("reserve_with_lease", 10**9 - 2), *[("get_status", "a")] * 2],
            [1, 1, 10**9 - 3, 1],
        ),
        "a lease is renewed to the same expiry": add_timestamps(
            [("enqueue", "a", 0), ("reserve_with_lease", 2), ("renew_lease", "a", 1)]
            + [("reserve",)] * 2
        ),
    }
    time = Budget(on=[many_leases, many_ended_leases], sizes=(16, 256))


class TestRetries(JobQueueDrill):
    level = 3
    inputs = guided_scripts(ScanningJobQueue, LEVEL_3, gaps=GAPS)
    edges = {
        "the delay doubles": add_timestamps(
            [("enqueue_with_retries", "a", 0, 5, 1)] + [("reserve_with_lease", 1)] * 22
        ),
        "a redrive resets the delay and the attempts": add_timestamps(
            [("enqueue_with_retries", "a", 0, 2, 2)]
            + [*[("reserve_with_lease", 1)] * 4, ("redrive", "a")] * 2
        ),
        "a job from enqueue is never dead": add_timestamps(
            [("enqueue", "a", 0)] + [("reserve_with_lease", 1)] * 23
        ),
        **{
            f"two jobs die {name}": add_timestamps(
                [("enqueue_with_retries", job_id, 0, 1, 0) for job_id in ids]
                + [("reserve_with_lease", duration), ("reserve",), ("fail", ids[1])]
                + [("list_dead_letters",)]
            )
            for name, ids, duration in [
                ("at the same time", "ba", 2),
                ("in the reverse order of their ids", "ba", 1),
                ("in the reverse order of their reservations", "ab", 3),
            ]
        },
    }
    time = Budget(on=[many_delayed_jobs, many_dead_jobs], sizes=(16, 256))


class TestDependencies(JobQueueDrill):
    level = 4
    inputs = guided_scripts(ScanningJobQueue, LEVEL_4, gaps=GAPS)
    edges = {
        name: add_timestamps(
            enqueue_all("abc")
            + [("add_dependency", *pair) for pair in pairs]
            + [("reserve",), ("complete", "a"), ("get_status", "c"), ("reserve",)]
            + [("complete", "b"), ("reserve",), ("reserve",)]
        )
        for name, pairs in {
            "a repeated dependency": ["ca", "ca"],
            "two prerequisites": ["ca", "cb"],
            "an indirect cycle": ["ba", "cb", "ac"],
            "a redundant dependency": ["ba", "cb", "ca"],
        }.items()
    } | {
        "a dead prerequisite is redriven": add_timestamps(
            [("enqueue_with_retries", "a", 0, 1, 0), ("enqueue", "b", 1)]
            + [("add_dependency", "b", "a"), ("reserve_with_lease", 1), ("get_status", "b")]
            + [("redrive", "a"), ("reserve",), ("complete", "a"), ("reserve",)]
        ),
        "a redriven job has been reserved": add_timestamps(
            [("enqueue_with_retries", "a", 0, 1, 0), ("enqueue", "b", 0)]
            + [("reserve_with_lease", 1), ("redrive", "a"), ("add_dependency", "a", "b")]
        ),
    }
    time = [
        Budget(on=[many_blocked_jobs, many_prerequisites], sizes=(16, 256)),
        Budget("n", on=[shared_prerequisites], sizes=(8, 48)),
    ]
