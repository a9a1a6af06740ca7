import re

from dojo.drill import Budget, Drill
from solutions.approaches.roman_to_integer import expand_pairs

NUMERAL = re.compile("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")
UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]


def format_numeral(number):
    hundreds = UNITS[number // 100 % 10].translate(str.maketrans("IVX", "CDM"))
    tens = UNITS[number // 10 % 10].translate(str.maketrans("IVX", "XLC"))
    return "M" * (number // 1000) + hundreds + tens + UNITS[number % 10]


def make_long_numeral(n):
    """A prefix of the longest numeral."""
    return format_numeral(3888)[:n]


class TestRomanToInteger(Drill):
    oracle = expand_pairs
    edges = {"the minimum": "I", "the maximum": "MMMCMXCIX", "three pairs": "CDXLIV"}
    time = Budget(on=[make_long_numeral], sizes=(2, 15))

    def samples(self):
        return map(format_numeral, [*range(1, 112), *range(150, 4000, 50), *range(113, 4000, 17)])

    def allows(self, s):
        return bool(s and NUMERAL.fullmatch(s))
