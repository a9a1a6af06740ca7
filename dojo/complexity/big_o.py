"""Parse big-O notation as candidates type it, and compare growth rates.

`Formula` evaluates a budget at measured sizes. Telling 2^n from n·2^n takes far larger ones, so
this module keeps a syntax tree and evaluates its logarithm.
"""

import ast
import re
import unicodedata
from collections.abc import Collection, Mapping
from itertools import product
from math import exp, lgamma, log

_FUNCTIONS = {"log", "sqrt", "min", "max", "alpha"}
_REWRITES = [
    (r"\*\*", "^"),
    (r"\b([a-z])(\d\^\(?[a-z])", r"\1 \2"),
    (r"[·×⋅∙•∗]|\\cdot|\\times|\btimes\b|(?<=[\w)]) x (?=[\w(])", "*"),
    (r"[{\[]", "("),
    (r"[}\]]", ")"),
    (r"−", "-"),
    (r"\\|\$|`", ""),
    (r"√", " sqrt "),
    (r"α", " alpha "),
    (r"\bplus\b", "+"),
    (r"\s*\bsquared\b", "^2"),
    (r"\s*\bcubed\b", "^3"),
    (r"\s*\bfactorial\b(?!\()", "!"),
    (r"\blen\s*\(\s*(\w+)\s*\(\s*0\s*\)\s*\)", r" len_\1_row "),
    (r"\blen\s*\(\s*(\w+)\s*\)", r" len_\1 "),
    (r"\|\s*(\w+)\s*\|", r" len_\1 "),
    (r"\b(\w+)\.(?:length|size)\b(?:\(\))?", r" len_\1 "),
    (r"\bsum\s*\(\s*(\w+)\s*\)", r" sum_\1 "),
    (r"\b(?:number|length|size) of (?:the )?(\w+)", r" len_\1 "),
    (r"\blen_([a-z])\b", r"\1"),
    (r"(log|lg)_?(?:2|10)(?=\s*[a-z(])", "log "),
]
_SCALES = (1e6, 1e12)
_TOLERANCE = 0.14  # in the log of a ratio; between _SCALES, a factor of log log n adds 0.23


def parse_expression(text: str, known_names: Collection[str] = ()) -> ast.expr:
    """Parse `text`, without its `O(`. Short words outside `known_names` are products, as `mn`.

    Raises ValueError if `text` is not a formula.
    """
    text = re.sub(r"[⁰¹²³⁴-⁹ⁿ]+", lambda match: f"^({match[0]})", text)
    text = unicodedata.normalize("NFKC", text)
    if not any(letter.upper() in text for letter in re.findall(r"\b[a-z]\b", text)):
        text = text.lower()  # unless it distinguishes N from n
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    words = re.findall(r"\d*\.?\d+|[^\W\d]\w*|\S", text)
    parser = _Parser([token for word in words for token in _split_word(word, known_names)])
    expression = parser.parse_sum()
    parser.expect_token("")
    return expression


def list_variables(expression: ast.expr) -> list[str]:
    names = (node.id for node in ast.walk(expression) if isinstance(node, ast.Name))
    return sorted(set(names) - _FUNCTIONS - {"factorial"})


def has_same_growth(left: ast.expr, right: ast.expr, mapping: Mapping[str, str | None]) -> bool:
    """Whether `left` is Θ(`right`), whichever subset of the variables of `right` grows.

    `mapping` takes each variable of `left` to one of `right`, or to None for a constant.
    """
    variables = list_variables(right)
    for is_growing in product((True, False), repeat=len(variables)):
        log_ratios = []
        for scale in _SCALES:
            values = {name: scale if grows else 2 for name, grows in zip(variables, is_growing)}
            mapped = {name: values[target] if target else 2 for name, target in mapping.items()}
            log_ratios.append(_evaluate_log(left, mapped) - _evaluate_log(right, values))
        if abs(log_ratios[0] - log_ratios[1]) > _TOLERANCE:
            return False
    return True


def _evaluate_log(node: ast.expr, values: Mapping[str, float], exact: bool = False) -> float:
    """The natural log of `node`. Unless `exact`, coefficients and smaller terms are dropped."""

    def evaluate(child: ast.expr) -> float:
        return _evaluate_log(child, values, exact)

    def evaluate_exactly(child: ast.expr) -> float:
        return exp(_evaluate_log(child, values, exact=True))

    match node:
        case ast.Constant(value=float(number)):
            return log(number) if exact else 0
        case ast.Name(id=name):
            return log(values[name])
        case ast.BinOp(left, ast.Add(), right) if exact:
            return log(evaluate_exactly(left) + evaluate_exactly(right))
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            return max(evaluate(left), evaluate(right))
        case ast.BinOp(left, ast.Mult(), right):
            return evaluate(left) + evaluate(right)
        case ast.BinOp(left, ast.Div(), right):
            return evaluate(left) - evaluate(right)
        case ast.BinOp(left, ast.Pow(), right):
            base = _evaluate_log(left, values, exact or bool(list_variables(right)))
            return base * evaluate_exactly(right)
        case ast.Call(ast.Name(id="log"), [argument]):
            logarithm = _evaluate_log(argument, values, exact) / log(2)
            return log(max(logarithm, 1))
        case ast.Call(ast.Name(id="sqrt"), [argument]):
            return evaluate(argument) / 2
        case ast.Call(ast.Name(id="factorial"), [argument]):
            return lgamma(evaluate_exactly(argument) + 1)
        case ast.Call(ast.Name(id="min" | "max" as name), arguments):
            return (min if name == "min" else max)(map(evaluate, arguments))
        case ast.Call(ast.Name(id="alpha")):
            return 0  # the inverse Ackermann function is below 5 on every feasible input
    raise ValueError(f"unsupported expression: {ast.unparse(node)}")


def _split_word(word: str, known_names: Collection[str]) -> list[str]:
    if word in known_names or word in _FUNCTIONS:
        return [word]
    if word == "ln":
        return ["log"]
    if match := re.fullmatch(r"(\w{0,3}?)(log|lg|sqrt)((?:log)?\w{0,2})", word, re.IGNORECASE):
        before, function, after = match.groups()
        function = "sqrt" if function.lower() == "sqrt" else "log"
        return [*_split_word(before, known_names), function, *_split_word(after, known_names)]
    if re.fullmatch(r"[a-zA-Z]x[a-zA-Z]", word):
        return [word[0], word[2]]
    if re.fullmatch(r"[a-zA-Z]{0,2}|[nmkdlh]{3}", word):
        return list(word)
    return [word]


def _build_call(function: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(function), list(arguments))


class _Parser:
    """Recursive descent. Adjacent factors are multiplied."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = ["", *reversed(tokens)]

    def parse_sum(self) -> ast.expr:
        node = self._parse_product()
        while sign := self._accept_token("+", "-"):
            node = ast.BinOp(node, ast.Add() if sign == "+" else ast.Sub(), self._parse_product())
        return node

    def expect_token(self, expected: str) -> None:
        if (token := self._tokens.pop()) != expected:
            raise ValueError(f"expected {expected!r}, got {token!r}")

    def _parse_product(self) -> ast.expr:
        node = self._parse_factor()
        while self._tokens[-1] not in ("", "+", "-", ")", ","):
            operator = ast.Div() if self._accept_token("*", "/") == "/" else ast.Mult()
            node = ast.BinOp(node, operator, self._parse_factor())
        return node

    def _parse_factor(self) -> ast.expr:
        if function := self._accept_token("log", "sqrt", "alpha"):
            power = self._parse_atom() if self._accept_token("^") else ast.Constant(1.0)
            argument = self._parse_atom() if self._tokens[-1] == "(" else self._parse_factor()
            node: ast.expr = ast.BinOp(_build_call(function, argument), ast.Pow(), power)
        else:
            node = self._parse_atom()
        if self._accept_token("!"):
            node = _build_call("factorial", node)
        return ast.BinOp(node, ast.Pow(), self._parse_factor()) if self._accept_token("^") else node

    def _parse_atom(self) -> ast.expr:
        if function := self._accept_token("min", "max", "factorial"):
            self.expect_token("(")
            arguments = [self.parse_sum()]
            while self._accept_token(","):
                arguments.append(self.parse_sum())
            self.expect_token(")")
            return _build_call(function, *arguments)
        if self._accept_token("("):
            node = self.parse_sum()
            self.expect_token(")")
            return node
        token = self._tokens.pop()
        return ast.Name(token) if token.isidentifier() else ast.Constant(float(token))

    def _accept_token(self, *expected: str) -> str:
        return self._tokens.pop() if self._tokens[-1] in expected else ""
