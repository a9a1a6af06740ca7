def ripple_carry_adder(a: int, b: int) -> int:
    """Apply a full adder to each of the 32 bit positions, propagating the carry."""
    total = carry = 0
    for i in range(32):
        x, y = (a >> i) & 1, (b >> i) & 1
        total |= (x ^ y ^ carry) << i
        carry = (x & y) | (carry & (x ^ y))
    return total | ~0xFFFFFFFF if total >> 31 else total
