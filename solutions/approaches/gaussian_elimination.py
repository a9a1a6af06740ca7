from fractions import Fraction

from solutions.gaussian_elimination import Matrix, Vector


def gram_schmidt_rank(matrix: Matrix) -> int:
    """Gram-Schmidt: subtract each row's projections onto the basis, and count nonzero results."""

    def dot(u: Vector, v: Vector) -> Fraction:
        return Fraction(sum(a * b for a, b in zip(u, v)))

    basis: list[Vector] = []
    for row in matrix:
        for basis_vector in basis:
            coefficient = dot(row, basis_vector) / dot(basis_vector, basis_vector)
            row = [a - coefficient * b for a, b in zip(row, basis_vector)]
        if any(row):
            basis.append(row)
    return len(basis)
