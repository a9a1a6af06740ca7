class RecomputingSpreadsheet:
    """Store only the terms, and evaluate a cell from scratch on every read."""

    def __init__(self) -> None:
        self._terms: dict[str, list[tuple[int, int | str]]] = {}  # (sign, number or cell)

    def set_value(self, cell: str, value: int) -> None:
        self._terms[cell] = [(1, value)]

    def get_value(self, cell: str) -> int | None:
        return self._evaluate(cell, {}) if cell in self._terms else None

    def clear(self, cell: str) -> bool:
        return self._terms.pop(cell, None) is not None

    def list_cells(self) -> list[str]:
        return sorted(self._terms, key=lambda cell: (int(cell[1:]), cell[0]))

    def set_formula(self, cell: str, formula: str) -> bool:
        terms: list[tuple[int, int | str]] = []
        for signed_term in formula.replace("-", "+-").split("+"):
            sign, term = -1 if signed_term.startswith("-") else 1, signed_term.removeprefix("-")
            if not term:
                return False
            if term.isdigit():
                terms.append((sign, int(term)))
                continue
            corners = term.removeprefix("SUM(").removesuffix(")").split(":")
            for row in range(int(corners[0][1:]), int(corners[-1][1:]) + 1):
                for column in range(ord(corners[0][0]), ord(corners[-1][0]) + 1):
                    terms.append((sign, f"{chr(column)}{row}"))
        if any(self._reaches(term, cell, set()) for _, term in terms):
            return False
        self._terms[cell] = terms
        return True

    def list_dependents(self, cell: str) -> list[str]:
        others = [other for other in self.list_cells() if other != cell]
        return [other for other in others if self._reaches(other, cell, set())]

    def _evaluate(self, term: int | str, memo: dict[str, int]) -> int:
        if isinstance(term, int):
            return term
        if term not in memo:
            memo[term] = sum(s * self._evaluate(t, memo) for s, t in self._terms.get(term, []))
        return memo[term]

    def _reaches(self, term: int | str, target: str, visited: set[str]) -> bool:
        if isinstance(term, int) or term in visited:
            return False
        visited.add(term)
        others = [other for _, other in self._terms.get(term, [])]
        return term == target or any(self._reaches(other, target, visited) for other in others)
