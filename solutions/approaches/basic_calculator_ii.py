def stack_of_terms(s: str) -> int:
    """Push each signed term, apply * and / to the top of the stack, and sum the stack."""
    stack: list[int] = []
    operator, number = "+", 0
    for char in s + "+":
        if char.isdigit():
            number = 10 * number + int(char)
        elif char != " ":
            match operator:
                case "+":
                    stack.append(number)
                case "-":
                    stack.append(-number)
                case "*":
                    stack.append(stack.pop() * number)
                case "/":
                    stack.append(int(stack.pop() / number))
            operator, number = char, 0
    return sum(stack)
