from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.nodes import linked, values_of
from tests.drills.support.nodes import is_valid_list


def encode_number(number):
    return linked(map(int, reversed(str(number))))


def decode_number(head):
    return sum(digit * 10**index for index, digit in enumerate(values_of(head)))


def make_equal_lengths(n):
    """Two numbers of n nines."""
    return linked([9] * n), linked([9] * n)


def make_long_carry(n):
    """A number of n nines, plus 1."""
    return linked([9] * n), linked([1])


numbers = st.text("01459", min_size=1, max_size=6).map(int).map(encode_number)


class TestAddTwoNumbers(Drill):
    inputs = arguments(numbers, numbers)
    edges = {
        "both zero": (linked([0]), linked([0])),
        "a final carry": (linked([5]), linked([5])),
        "a carry through the second list": make_long_carry(3)[::-1],
        "beyond float precision": (encode_number(10**30 + 1), encode_number(465)),
        "the longest numbers": (encode_number(3**209), encode_number(7**118)),
    }
    time = Budget(
        on=[make_equal_lengths, make_long_carry],
        sizes=(6, 100),
        variables=lambda l1, l2: {"m": len(values_of(l1)), "n": len(values_of(l2))},
    )

    def oracle(self, l1, l2):
        return encode_number(decode_number(l1) + decode_number(l2))

    def allows(self, *lists):
        return all(
            is_valid_list(head, (1, 100), (0, 9)) and (not head.next or values_of(head)[-1])
            for head in lists
        )
