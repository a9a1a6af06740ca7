from fractions import Fraction
from functools import partial
from math import prod
from numbers import Rational
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Call, Drill, Fault, arguments, expect, measure_memory
from solutions.approaches.gaussian_elimination import gram_schmidt_rank

from .support.cases import map_shape


def dot(left, right):
    return sum(a * b for a, b in zip(left, right))


def matrices(height, width):
    row = st.lists(st.integers(-2, 2), min_size=width, max_size=width)
    return st.lists(row, min_size=height[0], max_size=height[1])


def random_matrix(height, width, rank):
    """A product of two random matrices, whose rank is at most `rank`."""
    rng = Random(0)
    left, right = ([rng.choices(range(-2, 3), k=rank) for _ in range(n)] for n in (height, width))
    return [[dot(row, column) for column in right] for row in left]


def dense_matrix(n):
    """A dense n by n matrix."""
    return ([[1 + (i == j) for j in range(n)] for i in range(n)],)


def tall_system(n):
    """A system of n equations, five of which follow from the others."""
    matrix = random_matrix(n, n - 4, n - 5)
    return matrix, [sum(row) for row in matrix]


def make_cubic_budgets(sizes, arrange=lambda matrix: (matrix,)):
    return [
        # Tiny sizes stop expansion by cofactors early.
        Budget(on=[map_shape(dense_matrix, arrange)], sizes=(3, 7), slack=4),
        Budget(
            on=[map_shape(dense_matrix, arrange)], sizes=sizes, slack=1.5
        ),  # only a narrow slack shows n⁴
    ]


def is_matrix(rows):
    is_rectangular = len(set(map(len, rows))) == 1
    is_exact = all(isinstance(entry, Rational) for row in rows for entry in row)
    return is_rectangular and is_exact and len(rows) <= 30 and 1 <= len(rows[0]) <= 30


COMMON_MODULI = [998_244_353, 10**9 + 7, 10**9 + 9, 2**31 - 1, 2**61 - 1]
EDGE_CASES = {
    "one entry": [[3]],
    "zero": [[0]],
    "one row": [[0, 2, 1]],
    "one column": [[0], [2], [1]],
    "zero on the diagonal, in tuples": ((0, 1), (3, 1)),
    "cyclic rows": [[0, 2, 0], [0, 0, 3], [5, 0, 0]],
    "a zero pivot appears": [[1, 1, 1], [1, 1, 2], [1, 2, 1]],
    "an empty first column": [[0, 1], [0, 2]],
    "a column without a pivot": [[1, 2, 3], [2, 4, 7]],
    "pivots far to the right": [[0, 0, 1, 0], [0, 0, 0, 1]],
    "wide": [[1, 0, 2], [0, 1, 3]],
    "tall": [[1, 0], [0, 1], [1, 1]],
    "pivots far down": [[0, 0], [0, 0], [1, 0], [0, 1]],
    "a negative pivot": [[-1, 1], [0, -1]],
    "fractions": [[Fraction(1, 2), Fraction(1, 3)], [Fraction(1, 3), Fraction(1, 4)]],
    "dependent fractions": [[Fraction(1, 3), Fraction(1, 7)], [7, 3]],
    "singular, but not in floats": [[49, 1], [49 * 3, 3]],
    "singular only in floats": [[10**20, 10**20 + 1], [1, 1]],
    "a tiny pivot": [[Fraction(1, 10**30)]],
    "a huge pivot, zero modulo the common primes": [[prod(COMMON_MODULI)]],
}
MID_SIZES = [(4, 4, 4), (4, 4, 3), (5, 5, 7), (6, 6, 4), (4, 7, 3), (7, 4, 4)]
LARGER = [random_matrix(*size) for size in MID_SIZES]


class Elimination:
    def test_bit_length_does_not_grow_exponentially(self, kata):
        """Arithmetic on Fractions is one step however long they are, but their memory shows.

        This comes before any large matrix, on which such numbers would never return.
        """

        def make_case(n):
            matrix = [[entry * 10**99 for entry in row] for row in dense_matrix(n)[0]]
            return (matrix, matrix[-1]) if self.target == "solve" else (matrix,)

        def observe(observer, n):
            with kata.unmetered() as code:
                return observer(partial(getattr(code, self.target), *make_case(n)))

        if kata.run(Call(self.target, *make_case(7)), steps=100_000).error:
            return  # far too slow already, which the budget will say
        small, large = (observe(measure_memory, n).peak for n in (4, 10))
        if large > 2 * (10 / 4) ** 3 * max(small, 2048):
            raise Fault(
                "time",
                "too slow: the numbers grow exponentially long",
                f"They take {small:,} bytes at n = 4 and {large:,} at n = 10.",
                "Rows that are multiplied and never divided soon have too many digits to compute.",
                line=observe(kata.find_peak_allocation_line, 10),
            )


class OneMatrix(Elimination):
    inputs = arguments(matrices((2, 2), 2) | matrices((3, 3), 3))
    edges = {name: (matrix,) for name, matrix in EDGE_CASES.items()}
    time = make_cubic_budgets((6, 24))

    def samples(self):
        return LARGER

    def allows(self, matrix):
        return is_matrix(matrix)


class TestRank(OneMatrix, Drill):
    oracle = gram_schmidt_rank
    malformed = {"no columns": [[]], "ragged rows": [[1], [2, 3]]}


class TestSolve(Elimination, Drill):
    inputs = st.one_of(matrices((1, 3), width) for width in (2, 3, 4)).map(
        lambda rows: ([row[:-1] for row in rows], [row[-1] for row in rows])
    )
    edges = {name: (matrix, [sum(row) for row in matrix]) for name, matrix in EDGE_CASES.items()}
    edges["a tiny inconsistency"] = [[1], [1]], [0, Fraction(1, 10**30)]
    edges["an inconsistency below float precision"] = [[1], [1]], [10**20, 10**20 + 1]
    malformed = {"too short a right-hand side": ([[1], [1]], [1])}
    time = make_cubic_budgets((5, 18), lambda matrix: (matrix, list(matrix[-1])))
    large = {tall_system: 30}

    def samples(self):
        for matrix in [*EDGE_CASES.values(), *LARGER]:
            yield matrix, [0] * len(matrix)
            yield matrix, tuple(Fraction(1, i + 1) for i in range(len(matrix)))
        yield from ((matrix, [sum(row) for row in matrix]) for matrix in LARGER)

    def allows(self, matrix, rhs):
        return is_matrix(matrix) and is_matrix([rhs]) and len(rhs) == len(matrix)

    def check(self, x, matrix, rhs):
        if x is None:
            assert self.reference(matrix, rhs) is None, "there is a solution"
            return
        assert len(x) == len(matrix[0]), "x must have one number for each column"
        assert all(isinstance(number, Rational) for number in x), "x must hold Fractions or ints"
        for i, (row, value) in enumerate(zip(matrix, rhs)):
            assert dot(row, x) == value, f"row {i} gives {dot(row, x)}, not {value}"


class TestInverse(OneMatrix, Drill):
    raises = ValueError

    def check(self, result, matrix):
        expect([list(row) for row in result], self.reference(matrix))
        is_exact = all(isinstance(number, Rational) for row in result for number in row)
        assert is_exact, "the inverse must hold Fractions or ints"
