def partial_products(num1: str, num2: str) -> str:
    """Multiply `num2` by each digit of `num1`, and add that row, shifted, to a running total."""
    total = [0] * (len(num1) + len(num2))  # least significant first
    for i, digit1 in enumerate(reversed(num1)):
        carry = 0
        for j, digit2 in enumerate(reversed(num2)):
            carry, total[i + j] = divmod(total[i + j] + int(digit1) * int(digit2) + carry, 10)
        total[i + len(num2)] = carry
    return "".join(map(str, reversed(total))).lstrip("0") or "0"
