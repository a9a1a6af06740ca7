from string import digits

from hypothesis import strategies as st

from dojo.drill import Budget, CostCategory, Drill, Fault, arguments, stage
from tests.drills.support.arrays import is_valid_string, make_random_strings
from tests.drills.support.traced import trace_int_conversions

numbers = st.integers(0, 1200).map(str)


def make_all_nines(n):
    """Two numbers of n nines."""
    return "9" * n, "9" * n


class TestMultiplyStrings(Drill):
    inputs = arguments(numbers, numbers)
    edges = {
        "a zero factor": ("52", "0"),
        "no final carry": ("2", "3"),
        "trailing zeros": ("100", "20"),
        "more than 64 bits": make_all_nines(20),
    }
    time = Budget(on=[make_all_nines], sizes=(8, 64))
    large = {make_all_nines: 200}

    def oracle(self, num1, num2):
        return str(int(num1) * int(num2))

    def samples(self):
        return [(f"1{text}", f"7{text[:5:-1]}") for text in make_random_strings(digits, count=6)]

    def allows(self, num1, num2):
        return all(
            is_valid_string(num, (1, 200), digits) and (num == "0" or num[0] != "0")
            for num in (num1, num2)
        )

    @stage.method
    def test_multiplies_digits(self, kata):
        # Without the digit 1, no partial product equals an input.
        num1, num2 = "23456789" * 10, "97532468" * 10
        with kata.unmetered() as code:
            conversions = trace_int_conversions(code.multiply_strings, num1, num2)
        for text, line in conversions:
            if text.strip() in (num1, num2):
                advice = "Multiply digit by digit, as with integers of a fixed width."
                headline = "it converts a whole input to an integer"
                raise Fault("shortcut", headline, advice, line=line)
        kata.multiply_strings(num1, num2)
        if kata.last_run.step_profile.has_cost(CostCategory.LONG_INTEGER):
            message = "It relies on Python's big integers. Be ready to use an array of digits."
            kata.remark("library", message)
