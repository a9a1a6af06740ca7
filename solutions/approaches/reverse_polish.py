from operator import add, mul, sub, truediv


def brute_force(tokens: list[str]) -> int:
    """Repeatedly replace the first operator and its two operands with their result."""
    operations = {"+": add, "-": sub, "*": mul, "/": truediv}
    while len(tokens) > 1:
        i = next(i for i, token in enumerate(tokens) if token in operations)
        value = int(operations[tokens[i]](int(tokens[i - 2]), int(tokens[i - 1])))
        tokens = [*tokens[: i - 2], str(value), *tokens[i + 1 :]]
    return int(tokens[0])
