from random import Random

from dojo.drill import Budget, Drill, Shown, expect_close

OPERATIONS = [
    "{} + {}",
    "{} - {}",
    "{} * {}",
    "({} * {}).tanh()",
    "({} - 0.25).relu()",
    "2 - 0.5 * {}",
    "1 + {} ** 2",
]


def make_case(source, *point):
    """Return a function that a report displays as `source`, and its point."""
    return Shown(source, eval(source)), list(point)


def make_random_graph(operation_count, seed):
    """Each operation takes its operands from the inputs and the earlier results."""
    rng, names, assignments = Random(seed), ["x", "y"], []
    for name in "abcdefgh"[:operation_count]:
        expression = rng.choice(OPERATIONS).format(names[-1], rng.choice(names))
        assignments.append(f"{name} := {expression}")
        names.append(name)
    return make_case(f"lambda x, y: [{', '.join(assignments)}][-1]", 0.7, -1.3)


def shared_subexpressions(n):
    """A chain of n steps, each of which uses the previous result twice."""
    return make_case(f"lambda x: [x := x * 0.25 + x * 0.75 for _ in range({n})][-1]", 1.5)


def long_sum(n):
    """A sum of n products."""
    return make_case(f"lambda x, y: sum(x * y for _ in range({n}))", 2.0, 3.0)


def many_inputs(n):
    """The sum of the squares of n inputs."""
    return make_case("lambda *xs: sum(x * x for x in xs)", *(i / 8 for i in range(n)))


class TestComputeGradient(Drill):
    edges = {
        "the identity": make_case("lambda x: x", 3.0),
        "an unused input": make_case("lambda x, y: x * 2", 3.0, 4.0),
        "one value added to itself": make_case("lambda x: x + x", 3.0),
        "one value multiplied by itself": make_case("lambda x: x * x", 3.0),
        "equal inputs": make_case("lambda x, y: (x + 1) * (y + 1)", 2.0, 2.0),
        "a zero factor": make_case("lambda x, y: x * y", 0.0, 5.0),
        "numbers on the left": make_case("lambda x: (1 + x) * (5 - x) + 2.5 * x", 3.0),
        "numbers on the right": make_case("lambda x: (x + 1.5) * (x - 5) * 2", 3.0),
        "a shared result": make_case("lambda x: (a := x * 2) + (a * 3).tanh() * a", 0.1),
        "powers": make_case("lambda x, y: 2 * (x**3 + y**-1 + y**0.5)", -2.0, 4.0),
        "a power of zero": make_case("lambda x: x**2 + x**1", 0.0),
        "relu": make_case("lambda x, y: 3 * (x.relu() + y.relu())", 0.5, -2.0),
        "relu at 0": make_case("lambda x: x.relu()", 0.0),
        "tanh of large values": make_case("lambda x, y: x.tanh() - y.tanh()", 1000.0, -1000.0),
    }
    tolerance = 1e-9
    time = Budget(on=[shared_subexpressions, long_sum, many_inputs], sizes=(8, 128))

    def samples(self):
        return [make_random_graph(2 + seed // 5, seed) for seed in range(30)]

    def test_gradients_accumulate_over_calls(self, kata):
        with kata.unmetered() as code:
            x = code.Value(3.0)
            gradients = [x.grad]
            for factor in 2, 5:
                (x * factor).backward()
                gradients.append(x.grad)
        description = "x.grad at first, after (x * 2).backward(), and after (x * 5).backward()"
        expect_close(gradients, [0, 2, 7], description)
