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
    raise NotImplementedError
