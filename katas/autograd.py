"""Scalar reverse-mode automatic differentiation (自动微分).

- Each operation returns a new `Value`. Either operand of +, - and * may be
  a plain int or float. A `Value` may be used any number of times.
- Every result and derivative is finite. Tolerance: 1e-9, relative or
  absolute.

Budget: O(n) time for a computation of n operations.
"""

from collections.abc import Callable


class Value:
    """A number in a computation graph, with attributes `data` and `grad`."""

    def __init__(self, data: float) -> None:
        """Create a leaf, whose `grad` is 0."""
        raise NotImplementedError

    def __add__(self, other: Value | float) -> Value:
        """Return self + other."""
        raise NotImplementedError

    def __mul__(self, other: Value | float) -> Value:
        """Return self * other."""
        raise NotImplementedError

    def __sub__(self, other: Value | float) -> Value:
        """Return self - other."""
        raise NotImplementedError

    def __radd__(self, other: float) -> Value:
        """Return other + self."""
        raise NotImplementedError

    def __rmul__(self, other: float) -> Value:
        """Return other * self."""
        raise NotImplementedError

    def __rsub__(self, other: float) -> Value:
        """Return other - self."""
        raise NotImplementedError

    def __pow__(self, exponent: float) -> Value:
        """Return self ** exponent, for a plain nonzero number `exponent`."""
        raise NotImplementedError

    def tanh(self) -> Value:
        """Return the hyperbolic tangent. `data` can be as large as ±1,000."""
        raise NotImplementedError

    def relu(self) -> Value:
        """Return max(self, 0). Its derivative at 0 is 0."""
        raise NotImplementedError

    def backward(self) -> None:
        """Add d(self)/d(leaf) to the `grad` of each leaf that self depends on.

        A leaf's gradient accumulates over calls. Only leaves are reused from
        one call's graph in another's.
        """
        raise NotImplementedError


def compute_gradient(
    function: Callable[..., Value], point: list[float]
) -> tuple[float, list[float]]:
    """Return the value of `function` at `point`, and its gradient there.

    `function` takes one `Value` per coordinate, and returns a `Value`.

    >>> compute_gradient(lambda x, y: x * y + x, [2.0, 3.0])
    (8.0, [4.0, 2.0])
    """
    raise NotImplementedError
