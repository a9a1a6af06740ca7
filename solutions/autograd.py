"""Scalar reverse-mode automatic differentiation (自动微分).

- Each operation returns a new `Value`. Either operand of +, - and * may be
  a plain int or float. A `Value` may be used any number of times.
- Every result and derivative is finite. Tolerance: 1e-9, relative or
  absolute.

Budget: O(n) time for a computation of n operations.
"""

import math
from collections.abc import Callable


class Value:
    """A number in a computation graph, with attributes `data` and `grad`."""

    def __init__(self, data: float) -> None:
        """Create a leaf, whose `grad` is 0."""
        self.data = data
        self.grad = 0.0
        self._inputs: tuple[tuple[Value, float], ...] = ()  # (operand, local derivative)

    def __add__(self, other: Value | float) -> Value:
        """Return self + other."""
        other = _wrap_number(other)
        return _create_node(self.data + other.data, (self, 1.0), (other, 1.0))

    def __mul__(self, other: Value | float) -> Value:
        """Return self * other."""
        other = _wrap_number(other)
        return _create_node(self.data * other.data, (self, other.data), (other, self.data))

    def __sub__(self, other: Value | float) -> Value:
        """Return self - other."""
        return self + other * -1

    def __radd__(self, other: float) -> Value:
        """Return other + self."""
        return self + other

    def __rmul__(self, other: float) -> Value:
        """Return other * self."""
        return self * other

    def __rsub__(self, other: float) -> Value:
        """Return other - self."""
        return Value(other) - self

    def __pow__(self, exponent: float) -> Value:
        """Return self ** exponent, for a plain nonzero number `exponent`."""
        derivative = exponent * self.data ** (exponent - 1)
        return _create_node(self.data**exponent, (self, derivative))

    def tanh(self) -> Value:
        """Return the hyperbolic tangent. `data` can be as large as ±1,000."""
        result = math.tanh(self.data)
        return _create_node(result, (self, 1 - result**2))

    def relu(self) -> Value:
        """Return max(self, 0). Its derivative at 0 is 0."""
        return _create_node(max(self.data, 0.0), (self, float(self.data > 0)))

    def backward(self) -> None:
        """Add d(self)/d(leaf) to the `grad` of each leaf that self depends on.

        A leaf's gradient accumulates over calls. Only leaves are reused from
        one call's graph in another's.
        """
        self.grad += 1.0
        # In reverse topological order, a node's gradient is complete before it is propagated.
        for node in reversed(_sort_topologically(self)):
            for operand, derivative in node._inputs:
                operand.grad += derivative * node.grad


def compute_gradient(
    function: Callable[..., Value], point: list[float]
) -> tuple[float, list[float]]:
    """Return the value of `function` at `point`, and its gradient there.

    `function` takes one `Value` per coordinate, and returns a `Value`.

    >>> compute_gradient(lambda x, y: x * y + x, [2.0, 3.0])
    (8.0, [4.0, 2.0])
    """
    leaves = [Value(coordinate) for coordinate in point]
    output = function(*leaves)
    output.backward()
    return output.data, [leaf.grad for leaf in leaves]


def _wrap_number(operand: Value | float) -> Value:
    return operand if isinstance(operand, Value) else Value(operand)


def _create_node(data: float, *inputs: tuple[Value, float]) -> Value:
    node = Value(data)
    node._inputs = inputs
    return node


def _sort_topologically(root: Value) -> list[Value]:
    """Postorder DFS, with an explicit stack since a graph can be deep."""
    order: list[Value] = []
    visited: set[Value] = set()
    stack = [(root, False)]
    while stack:
        node, is_expanded = stack.pop()
        if is_expanded:
            order.append(node)
        elif node not in visited:
            visited.add(node)
            stack.append((node, True))
            stack.extend((operand, False) for operand, _ in node._inputs)
    return order
