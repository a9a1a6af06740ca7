"""A spam filter: multinomial naive Bayes on text (垃圾邮件过滤).

Train online on ASCII messages, each labeled spam or ham. A class's score for
a text is its prior (its fraction of the messages) times, for each token of
the text, repeats included,

    P(word | class) = (count + alpha) / (total + alpha·V)

where the word accounts for `count` of the class's `total` tokens, and V is
the vocabulary size over both classes. Skip out-of-vocabulary words. The
tolerance is 1e-7, even on thousands of tokens.

    >>> mail = SpamFilter()
    >>> mail.learn("Win cash, win now!", is_spam=True)
    >>> mail.learn("Lunch now?", is_spam=False)
    >>> round(mail.log_odds("WIN a lunch"), 3)
    -0.17
    >>> round(mail.spam_probability("win win"), 3)
    0.835

Budget: O(n) time a call, for a text of length n, for any training set size.
"""

import math
import re
from collections import Counter


def tokenize(text: str) -> list[str]:
    """Return the maximal alphanumeric substrings of `text`, lowercased.

    >>> tokenize("Don't miss_out: 50% OFF, off!")
    ['don', 't', 'miss', 'out', '50', 'off', 'off']
    """
    return re.findall("[a-z0-9]+", text.lower())


class SpamFilter:
    """A bag-of-words classifier of spam and ham."""

    def __init__(self, alpha: float = 1.0) -> None:
        """Start untrained, with the smoothing parameter alpha > 0."""
        if alpha <= 0:
            raise ValueError("alpha must be positive")
        self._alpha = alpha
        self._vocabulary: set[str] = set()
        self._message_counts: Counter[bool] = Counter()
        self._token_totals: Counter[bool] = Counter()
        self._word_counts: Counter[tuple[str, bool]] = Counter()

    def learn(self, text: str, is_spam: bool) -> None:
        """Update the model with one labeled message."""
        words = tokenize(text)
        self._vocabulary.update(words)
        self._message_counts[is_spam] += 1
        self._token_totals[is_spam] += len(words)
        self._word_counts.update((word, is_spam) for word in words)

    def log_odds(self, text: str) -> float:
        """Return ln(spam score / ham score).

        Raise ValueError until both spam and ham have been learned.
        """
        spam, ham = self._message_counts[True], self._message_counts[False]
        if not spam or not ham:
            raise ValueError("the filter must first learn both spam and ham")
        # Sum log-likelihood ratios, because a long product would underflow to 0.
        return math.log(spam / ham) + sum(
            math.log(self._compute_likelihood(word, True) / self._compute_likelihood(word, False))
            for word in tokenize(text)
            if word in self._vocabulary
        )

    def spam_probability(self, text: str) -> float:
        """Return the posterior P(spam | text). Raise as `log_odds` does."""
        x = self.log_odds(text)
        if x >= 0:
            return 1 / (1 + math.exp(-x))
        return math.exp(x) / (1 + math.exp(x))  # stable sigmoid: exp(-x) could overflow

    def _compute_likelihood(self, word: str, is_spam: bool) -> float:
        smoothed_total = self._token_totals[is_spam] + self._alpha * len(self._vocabulary)
        return (self._word_counts[word, is_spam] + self._alpha) / smoothed_total
