"""A byte-level byte-pair encoding (BPE) tokenizer (字节对编码).

- Token ids 0 to 255 are the bytes of UTF-8. Text is not split into words.
- `merges[i]` is the pair of earlier ids that the new id 256 + i replaces.
  No pair is listed twice.
- A merge replaces the pair's occurrences from left to right, without
  overlap: merging (a, a) into X turns a a a into X a.

Budget: O(n·m) time to train or encode, for n bytes and m merges.
"""


def train_bpe(text: str, merge_count: int) -> list[tuple[int, int]]:
    """Return up to `merge_count` merges, in the order that they are learned.

    Repeatedly merge the most frequent pair of adjacent tokens, even if it
    occurs once. Count overlapping occurrences: a a a has (a, a) twice. In a
    tie, take the smallest pair. Stop early if no pair is left.

    Constraints: merge_count ≥ 0, and `text` may be empty.

    >>> train_bpe("abcabc", 2)
    [(97, 98), (256, 99)]
    """
    raise NotImplementedError


def encode(text: str, merges: list[tuple[int, int]]) -> list[int]:
    """Return the token ids of `text`, after applying the merges in order.

    >>> encode("abcab", [(97, 98), (256, 99)])
    [257, 256]
    """
    raise NotImplementedError


def decode(ids: list[int], merges: list[tuple[int, int]]) -> str:
    """Return the text of `ids`, each of which is in the vocabulary.

    Invalid UTF-8 becomes U+FFFD, as with `errors="replace"`.

    >>> decode([257, 256], [(97, 98), (256, 99)])
    'abcab'
    """
    raise NotImplementedError
