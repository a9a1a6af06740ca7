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
        raise NotImplementedError

    def add_document(self, text: str) -> int:
        """Add a document, and return its id: 0, then 1, and so on."""
        raise NotImplementedError

    def search_tf_idf(self, query: str, top_k: int) -> list[tuple[int, float]]:
        """Search with the term weight tf·log(N / df)."""
        raise NotImplementedError

    def search_bm25(self, query: str, top_k: int) -> list[tuple[int, float]]:
        """Search with the term weight idf·tf·(k1 + 1) / (tf + k1·norm).

            idf = log(1 + (N - df + 0.5) / (df + 0.5))
            norm = 1 - b + b·length / average length

        A document's length is its number of terms, with repeats.
        """
        raise NotImplementedError
