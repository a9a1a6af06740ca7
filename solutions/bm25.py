"""Keyword search, ranked by TF-IDF and BM25 (关键词检索).

- The terms of a document or query are `text.split()`. There may be none.
- N is the number of documents so far, df the number that contain a term, and
  tf the term's count in one document. Logarithms are natural.
- A document matches a query if they share a term. Its score is the sum of
  the shared terms' weights. A term that the query repeats counts once.
- A search returns (id, score) for the `top_k` ≥ 1 best matches, or all if
  there are fewer: the highest score first, and ties in any order.
- Tolerance: 1e-9, relative or absolute.

Budget: O(1) time to add a short document, or to search for a few rare terms,
however many documents there are. A short query that matches n documents may
take O(n log n) time.
"""

import heapq
import math
from collections import Counter, defaultdict


class SearchIndex:
    """A growing collection of documents.

    >>> index = SearchIndex()
    >>> index.add_document("red fox red"), index.add_document("fox")
    (0, 1)
    >>> [(i, round(score, 3)) for i, score in index.search_tf_idf("red", 5)]
    [(0, 1.386)]
    >>> [(i, round(score, 3)) for i, score in index.search_bm25("fox", 5)]
    [(1, 0.229), (0, 0.151)]
    """

    def __init__(self, k1: float = 1.2, b: float = 0.75) -> None:
        """Create an empty index, with BM25's k1 ≥ 0 and 0 ≤ b ≤ 1."""
        self._k1, self._b = k1, b
        self._postings: defaultdict[str, dict[int, int]] = defaultdict(dict)  # term → id → tf
        self._lengths: list[int] = []
        self._total_length = 0

    def add_document(self, text: str) -> int:
        """Add a document, and return its id: 0, then 1, and so on."""
        doc_id, terms = len(self._lengths), text.split()
        for term, tf in Counter(terms).items():
            self._postings[term][doc_id] = tf
        self._lengths.append(len(terms))
        self._total_length += len(terms)
        return doc_id

    def search_tf_idf(self, query: str, top_k: int) -> list[tuple[int, float]]:
        """Search with the term weight tf·log(N / df)."""
        scores: defaultdict[int, float] = defaultdict(float)
        for postings in self._find_postings(query):
            idf = math.log(len(self._lengths) / len(postings))
            for doc_id, tf in postings.items():
                scores[doc_id] += tf * idf
        return _select_best(scores, top_k)

    def search_bm25(self, query: str, top_k: int) -> list[tuple[int, float]]:
        """Search with the term weight idf·tf·(k1 + 1) / (tf + k1·norm).

            idf = log(1 + (N - df + 0.5) / (df + 0.5))
            norm = 1 - b + b·length / average length

        A document's length is its number of terms, with repeats.
        """
        doc_count, k1, b = len(self._lengths), self._k1, self._b
        scores: defaultdict[int, float] = defaultdict(float)
        for postings in self._find_postings(query):
            df = len(postings)
            idf = math.log(1 + (doc_count - df + 0.5) / (df + 0.5))
            average_length = self._total_length / doc_count
            for doc_id, tf in postings.items():
                norm = 1 - b + b * self._lengths[doc_id] / average_length
                scores[doc_id] += idf * tf * (k1 + 1) / (tf + k1 * norm)
        return _select_best(scores, top_k)

    def _find_postings(self, query: str) -> list[dict[int, int]]:
        terms = dict.fromkeys(query.split())
        return [self._postings[term] for term in terms if term in self._postings]


def _select_best(scores: dict[int, float], top_k: int) -> list[tuple[int, float]]:
    return heapq.nlargest(top_k, scores.items(), key=lambda match: match[1])
