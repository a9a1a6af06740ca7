from solutions.add_two_numbers import ListNode


def recursive_addition(l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
    """Add the first digits, and recurse on the remaining ones with the carry."""

    def add_digits(a: ListNode | None, b: ListNode | None, carry: int) -> ListNode | None:
        if not (a or b or carry):
            return None
        carry, digit = divmod(carry + (a.val if a else 0) + (b.val if b else 0), 10)
        return ListNode(digit, add_digits(a and a.next, b and b.next, carry))

    return add_digits(l1, l2, 0)
