"""Parse and evaluate complexity formulas in conventional notation, such as `(V + E) log V`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import gamma, log, log2, prod

type Values = Mapping[str, float]
type _Term = list[_Factor]

_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[A-Za-z_][A-Za-z_0-9]*|\S")
_SUPERSCRIPTS = {"²": 2, "³": 3, "⁴": 4}
_POWER_SUFFIXES: dict[float, str] = {1: "", 2: "²", 3: "³", 4: "⁴"}
_MAX_VALUE = 1e150  # powers saturate here, so that their products do not overflow


@dataclass(frozen=True)
class _Factor:
    text: str
    evaluate: Callable[[Values], float]
    power: float = 1
    is_log: bool = False

    def __str__(self) -> str:
        if self.power == 0.5:
            return f"√{self.text}"
        suffix = _POWER_SUFFIXES.get(self.power, f"^{self.power:g}")
        return f"log{suffix}{self.text.removeprefix('log')}" if self.is_log else self.text + suffix


@dataclass(unsafe_hash=True)
class Formula:
    """Two formulas are equal if their `text` is."""

    text: str

    def __post_init__(self) -> None:
        self.text = self.text.strip()
        parser = _Parser(self.text)
        self._terms = parser.parse()
        self.variables = tuple(parser.variables)
        self.log_count = self.text.count("log")
        self.is_polynomial = not re.search(r"\^\D|!", self.text)
        self.has_roots = bool(re.search(r"√|\.", self.text))

    def __str__(self) -> str:
        return self.text

    def evaluate(self, **values: float) -> float:
        if missing := [name for name in self.variables if name not in values]:
            raise ValueError(f"O({self}) needs a value for {', '.join(missing)}")
        return max(_evaluate_sum(self._terms, values), 1)

    def evaluate_large(self, **overrides: float) -> float:
        """Evaluate with 1000 for each variable that is not in `overrides`."""
        return self.evaluate(**dict.fromkeys(self.variables, 1000.0) | overrides)

    def has_power(self, power: float) -> bool:
        return any(factor.power == power for term in self._terms for factor in term)

    def is_log_multiple_of(self, other: Formula) -> bool:
        return bool(re.match(rf"\(?{re.escape(other.text)}\)? log[^+]*$", self.text))

    @cached_property
    def degree(self) -> int:
        """The total power of the variables, without log factors."""
        return round(log(self.without_logs.evaluate_large(), 1000))

    @property
    def variable_sum(self) -> Formula:
        return parse_formula(" + ".join(self.variables) or "1")

    @cached_property
    def without_logs(self) -> Formula:
        terms = ([factor for factor in term if not factor.is_log] for term in self._terms)
        return parse_formula(" + ".join(map(_format_term, terms)))

    @cached_property
    def neighbors(self) -> list[Formula]:
        """The formulas that differ by one or two factors, the most likely first."""
        term = self._terms[0] if len(self._terms) == 1 else _parse_term(f"({self})")
        term = [factor for factor in term if factor.text != "1"]
        non_logs = [factor for factor in term if not factor.is_log]
        names = self.variables or ("n",)
        sums = [factor.text for factor in non_logs if factor.text.startswith("(")]
        logs = [_parse_term(f"log {text}") for text in (*sums, *names)]
        linear = [_parse_term(text) for text in (*names, *sums)]
        quotients = [_multiply_terms(term, [replace(factor, power=-1)]) for factor in term]
        roots = [_parse_term(f"√{name}") for name in names] if len(names) == 1 else []
        pairs = [_multiply_terms(left, right) for left in linear for right in (*logs, *linear)]
        products = (
            _multiply_terms(base, multiplier)
            for multiplier in ([], *logs, *linear, *roots, *pairs)
            for base in (term, non_logs, *quotients, [], *linear)
        )
        return [*map(parse_formula, dict.fromkeys(map(_format_term, products)))]


parse_formula = cache(Formula)  # so that the neighbors of each formula are computed once


def compute_log(n: float) -> float:
    """The base-2 logarithm, clamped to at least 1."""
    return log2(max(n, 2))


def _parse_term(text: str) -> _Term:
    return _Parser(text).parse()[0]


def _multiply_terms(left: _Term, right: _Term) -> _Term:
    factors = {factor.text: factor for factor in left}
    for factor in right:
        power = factor.power + (factors[factor.text].power if factor.text in factors else 0)
        factors[factor.text] = replace(factor, power=power)
    return [factor for factor in factors.values() if factor.power > 0]


def _format_term(term: _Term) -> str:
    if len(term) == 1 and re.fullmatch(r"\([^()]*\)", str(term[0])):
        return term[0].text[1:-1]
    factors = [factor for factor in term if factor.power >= 0]
    divisors = [replace(factor, power=-factor.power) for factor in term if factor.power < 0]
    product = "·".join(str(factor) for factor in factors if not factor.is_log)
    numerator = " ".join([product, *(str(factor) for factor in factors if factor.is_log)])
    return " / ".join([numerator.strip() or "1", *map(str, divisors)])


def _evaluate_sum(terms: list[_Term], values: Values) -> float:
    return sum(prod(_compute_power(f.evaluate(values), f.power) for f in term) for term in terms)


def _compute_power(base: float, exponent: float) -> float:
    overflows = base > 1 and exponent * log(base) > log(_MAX_VALUE)
    return _MAX_VALUE if overflows else float(base**exponent)


class _Parser:
    """A recursive descent parser. Adjacent factors are multiplied."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = list(_TOKEN.finditer(text))
        self.index = 0
        self.variables: dict[str, None] = {}

    def parse(self) -> list[_Term]:
        terms = self._parse_sum()
        self._expect_token("")
        return terms

    def _parse_sum(self) -> list[_Term]:
        terms = [self._parse_product()]
        while self._accept_token("+"):
            terms.append(self._parse_product())
        return terms

    def _parse_product(self) -> _Term:
        factors = [self._parse_factor()]
        while self._next_token not in ("", "+", ")", ","):
            is_divisor = self._accept_token("/", "·", "*", "×") == "/"
            factor = self._parse_factor()
            factors.append(replace(factor, power=-factor.power) if is_divisor else factor)
        return factors

    def _parse_factor(self) -> _Factor:
        if self._accept_token("√", "sqrt"):
            return replace(self._parse_atom(), power=0.5)
        if self._accept_token("log"):
            power = _SUPERSCRIPTS.get(self._accept_token(*_SUPERSCRIPTS), 1)
            inner = self._parse_factor()
            text = f"log{inner}" if inner.text.startswith("(") else f"log {inner}"
            return _Factor(text, lambda v: compute_log(_evaluate_sum([[inner]], v)), power, True)
        base = self._parse_atom()
        if superscript := self._accept_token(*_SUPERSCRIPTS):
            return replace(base, power=_SUPERSCRIPTS[superscript])
        if self._accept_token("!"):
            return _Factor(f"{base.text}!", lambda v: gamma(min(base.evaluate(v), 90) + 1))
        if not self._accept_token("^"):
            return base
        exponent = self._parse_atom()
        if exponent.text[0].isdigit():
            return replace(base, power=float(exponent.text))
        text = f"{base.text}^{exponent.text}"
        return _Factor(text, lambda v: _compute_power(base.evaluate(v), exponent.evaluate(v)))

    def _parse_atom(self) -> _Factor:
        start, token = self.index, self._next_token
        if self._accept_token("min", "max") or token == "(":
            self._expect_token("(")
            operands = [self._parse_sum()]
            while token != "(" and self._accept_token(","):
                operands.append(self._parse_sum())
            self._expect_token(")")
            text = self.text[self.tokens[start].start() : self.tokens[self.index - 1].end()]
            select = min if token == "min" else max
            return _Factor(text, lambda v: select(_evaluate_sum(each, v) for each in operands))
        if re.match("[0-9]", token):
            self.index += 1
            return _Factor(token, lambda _: float(token))
        if not token.isidentifier():
            raise self._build_error()
        self.index += 1
        self.variables[token] = None
        return _Factor(token, lambda v: v[token])

    @property
    def _next_token(self) -> str:
        return self.tokens[self.index][0] if self.index < len(self.tokens) else ""

    def _accept_token(self, *expected: str) -> str:
        if (token := self._next_token) not in expected:
            return ""
        self.index += 1
        return token

    def _expect_token(self, expected: str) -> None:
        if self._next_token != expected:
            raise self._build_error()
        self.index += 1

    def _build_error(self) -> ValueError:
        found = repr(self._next_token) if self._next_token else "end of input"
        return ValueError(f"cannot parse the formula {self.text!r}: unexpected {found}")
