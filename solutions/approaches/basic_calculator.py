import re


def brute_force(s: str) -> int:
    """Repeatedly replace an innermost parenthesized subexpression with its value."""
    s = "(" + s.replace(" ", "") + ")"
    while "(" in s:
        start = s.rindex("(")
        end = s.index(")", start)
        terms = re.findall(r"-?\d+", s[start:end].replace("--", "+"))
        s = s[:start] + str(sum(map(int, terms))) + s[end + 1 :]
    return int(s)


def recursive_descent(s: str) -> int:
    """Evaluate each parenthesized subexpression with a recursive call."""
    tokens = iter(re.findall(r"\d+|\S", s))

    def parse_expression() -> int:
        total, sign = 0, 1
        for token in tokens:
            if token == ")":
                break
            if token in ("+", "-"):
                sign = 1 if token == "+" else -1
            elif token == "(":
                total += sign * parse_expression()
            else:
                total += sign * int(token)
        return total

    return parse_expression()
