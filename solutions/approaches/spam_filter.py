from collections import Counter
from math import exp, log

from solutions.spam_filter import tokenize


class BruteForceSpamFilter:
    """Store the messages, and recount all their tokens for each query."""

    def __init__(self, alpha: float = 1.0) -> None:
        self._alpha = alpha
        self._messages: dict[bool, list[str]] = {True: [], False: []}

    def learn(self, text: str, is_spam: bool) -> None:
        self._messages[is_spam].append(text)

    def log_odds(self, text: str) -> float:
        if not all(self._messages.values()):
            raise ValueError("the filter must first learn both spam and ham")
        counts = {
            label: Counter(tokenize(" ".join(texts))) for label, texts in self._messages.items()
        }
        vocabulary = counts[True].keys() | counts[False].keys()
        known = [word for word in tokenize(text) if word in vocabulary]

        def compute_log_joint(label: bool) -> float:
            total = counts[label].total() + self._alpha * len(vocabulary)
            log_likelihood = sum(log((counts[label][word] + self._alpha) / total) for word in known)
            return log(len(self._messages[label])) + log_likelihood

        return compute_log_joint(True) - compute_log_joint(False)

    def spam_probability(self, text: str) -> float:
        x = self.log_odds(text)
        return exp(min(x, 0)) / (1 + exp(-abs(x)))
