def markov_chain(pattern: str, alphabet: str) -> int:
    """Markov chain on the matched prefix length: compute each state's expected hitting time."""

    def get_matched_length(text: str) -> int:
        return max(i for i in range(len(text) + 1) if text.endswith(pattern[:i]))

    hitting_time = [0]  # the expected time until the first i letters are matched
    for i, expected in enumerate(pattern):
        fallback_states = [
            get_matched_length(pattern[:i] + letter) for letter in alphabet if letter != expected
        ]
        hitting_time.append(
            hitting_time[i]
            + len(alphabet)
            + sum(hitting_time[i] - hitting_time[j] for j in fallback_states)
        )
    return hitting_time[-1]


def brute_force_borders(pattern: str, alphabet: str) -> int:
    """Compare each prefix with the suffix of the same length i, and add kⁱ if they are equal."""
    lengths = range(1, len(pattern) + 1)
    return sum(len(alphabet) ** i for i in lengths if pattern[:i] == pattern[-i:])
