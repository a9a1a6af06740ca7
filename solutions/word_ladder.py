"""Word ladder.

Budget: O(n·k²) time, for n words of k letters.
"""

from collections import defaultdict, deque


def word_ladder(begin_word: str, end_word: str, word_list: list[str]) -> int:
    """Return the number of words in the shortest ladder, or 0 if none.

    A ladder is a sequence from `begin_word` to `end_word`, inclusive. Each
    word after the first is in `word_list`, and differs from the previous word
    in exactly one position.

    Constraints:
    - `word_list` has 1 to 5,000 distinct words.
    - All words have the same length: 1 to 10 lowercase English letters.
    - begin_word != end_word

    >>> word_ladder("cat", "pig", ["pit", "cot", "pat", "pig"])
    4
    """
    words_by_pattern: defaultdict[str, list[str]] = defaultdict(list)
    for word in word_list:
        for pattern in _get_patterns(word):
            words_by_pattern[pattern].append(word)

    length = {begin_word: 1}  # ladder length to each word; also the visited set of the BFS
    queue = deque([begin_word])
    while queue:
        word = queue.popleft()
        for pattern in _get_patterns(word):
            for neighbor in words_by_pattern[pattern]:
                if neighbor not in length:
                    length[neighbor] = length[word] + 1
                    queue.append(neighbor)
    return length.get(end_word, 0)


def _get_patterns(word: str) -> list[str]:
    """Replace each letter with a wildcard: "cat" gives "*at", "c*t" and "ca*"."""
    return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]
