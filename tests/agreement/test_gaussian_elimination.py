import pytest
from sympy import Matrix

from solutions.gaussian_elimination import inverse, rank, solve

from ..drills.test_gaussian_elimination import MID_SIZES, random_matrix


@pytest.mark.parametrize("size", MID_SIZES)
def test_ranks_agree_with_sympy(size):
    matrix = random_matrix(*size)
    assert rank(matrix) == Matrix(matrix).rank()


@pytest.mark.parametrize("n", range(1, 8))
def test_inverses_and_solutions_agree_with_sympy(n):
    matrix, rhs = random_matrix(n, n, 12), list(range(n))
    assert Matrix(inverse(matrix)) == Matrix(matrix).inv()
    assert Matrix(solve(matrix, rhs)) == Matrix(matrix).solve(Matrix(rhs))
