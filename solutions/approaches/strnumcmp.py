import re
from decimal import Decimal


def tokenize_and_compare(a: str, b: str) -> int:
    """Tokenize each string into numbers and characters, and compare the token lists."""

    def tokenize(text: str) -> list[tuple[str, Decimal]]:
        # Against any other character, "0" represents every digit. Decimal has no digit limit.
        matches = re.findall(r"([0-9]+)|([^0-9])", text)
        return [(other or "0", Decimal(number or 0)) for number, other in matches]

    left, right = (tokenize(a), a), (tokenize(b), b)
    return (left > right) - (left < right)
