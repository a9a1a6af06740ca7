def recursive_descent(s: str) -> str:
    """Decode each bracket's contents with a recursive call that shares one iterator."""
    chars = iter(s)

    def decode_group() -> str:
        parts = []
        count = 0
        for char in chars:
            if char.isdigit():
                count = 10 * count + int(char)
            elif char == "[":
                parts.append(decode_group() * count)
                count = 0
            elif char == "]":
                break
            else:
                parts.append(char)
        return "".join(parts)

    return decode_group()
