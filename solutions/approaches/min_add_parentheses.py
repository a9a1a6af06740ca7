def brute_force(s: str) -> int:
    """Delete adjacent pairs until there are none; each remaining character needs a match."""
    while "()" in s:
        s = s.replace("()", "")
    return len(s)


def stack_of_unmatched(s: str) -> int:
    """Push each character, unless it closes the one on top of the stack."""
    stack: list[str] = []
    for char in s:
        if char == ")" and stack and stack[-1] == "(":
            stack.pop()
        else:
            stack.append(char)
    return len(stack)
