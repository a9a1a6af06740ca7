import math
from collections.abc import Callable


class LinearScanIndex:
    """Store each document's terms, and scan all the documents for every query."""

    def __init__(self, k1: float = 1.2, b: float = 0.75) -> None:
        self._k1, self._b = k1, b
        self._documents: list[list[str]] = []

    def add_document(self, text: str) -> int:
        self._documents.append(text.split())
        return len(self._documents) - 1

    def search_tf_idf(self, query: str, top_k: int) -> list[tuple[int, float]]:
        doc_count = len(self._documents)
        return self._rank(query, lambda tf, df, _: tf * math.log(doc_count / df))[:top_k]

    def search_bm25(self, query: str, top_k: int) -> list[tuple[int, float]]:
        doc_count, total_length = len(self._documents), sum(map(len, self._documents))

        def compute_weight(tf: int, df: int, length: int) -> float:
            idf = math.log(1 + (doc_count - df + 0.5) / (df + 0.5))
            norm = 1 - self._b + self._b * length * doc_count / total_length
            return idf * tf * (self._k1 + 1) / (tf + self._k1 * norm)

        return self._rank(query, compute_weight)[:top_k]

    def _rank(
        self, query: str, compute_weight: Callable[[int, int, int], float]
    ) -> list[tuple[int, float]]:
        scores: dict[int, float] = {}
        for term in dict.fromkeys(query.split()):
            df = sum(term in terms for terms in self._documents)
            for doc_id, terms in enumerate(self._documents):
                if term in terms:
                    weight = compute_weight(terms.count(term), df, len(terms))
                    scores[doc_id] = scores.get(doc_id, 0) + weight
        return sorted(scores.items(), key=lambda match: -match[1])
