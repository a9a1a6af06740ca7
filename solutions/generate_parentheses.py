"""Generate parentheses.

Budget: O(4^n / √n) time, which is the size of the output.
"""


def generate_parentheses(n: int) -> list[str]:
    """Return every valid string of `n` pairs of parentheses, in any order.

    A string is valid if its parentheses can be paired so that each "(" comes
    before its ")".

    Constraints:
    - 1 <= n <= 8

    >>> sorted(generate_parentheses(2))
    ['(())', '()()']
    """
    result: list[str] = []
    path: list[str] = []

    def backtrack(open_count: int, close_count: int) -> None:
        if close_count == n:
            result.append("".join(path))
            return
        if open_count < n:
            path.append("(")
            backtrack(open_count + 1, close_count)
            path.pop()
        if close_count < open_count:  # pruning: every prefix can still be completed
            path.append(")")
            backtrack(open_count, close_count + 1)
            path.pop()

    backtrack(0, 0)
    return result
