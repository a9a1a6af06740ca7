from collections import deque
from string import ascii_lowercase


def pairwise_bfs(begin_word: str, end_word: str, word_list: list[str]) -> int:
    """Run BFS, and find a word's neighbors by comparing it with every other word."""
    length = {begin_word: 1}
    queue = deque([begin_word])
    while queue:
        word = queue.popleft()
        for other in word_list:
            if other not in length and sum(a != b for a, b in zip(word, other)) == 1:
                length[other] = length[word] + 1
                queue.append(other)
    return length.get(end_word, 0)


def bidirectional_bfs(begin_word: str, end_word: str, word_list: list[str]) -> int:
    """Run BFS from both ends, trying all 26 letters, and expand the smaller frontier."""
    unvisited = set(word_list)
    if end_word not in unvisited:
        return 0
    unvisited -= {begin_word, end_word}
    frontier, opposite = {begin_word}, {end_word}
    length = 1
    while frontier:
        length += 1
        next_frontier = set()
        for word in frontier:
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    neighbor = word[:i] + letter + word[i + 1 :]
                    if neighbor in opposite:
                        return length
                    if neighbor in unvisited:
                        unvisited.remove(neighbor)
                        next_frontier.add(neighbor)
        frontier, opposite = sorted((next_frontier, opposite), key=len)
    return 0
