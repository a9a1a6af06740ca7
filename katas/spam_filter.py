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

You may use numpy.
"""


def tokenize(text: str) -> list[str]:
    """Return the maximal alphanumeric substrings of `text`, lowercased.

    >>> tokenize("Don't miss_out: 50% OFF, off!")
    ['don', 't', 'miss', 'out', '50', 'off', 'off']
    """
    raise NotImplementedError


class SpamFilter:
    """A bag-of-words classifier of spam and ham."""

    def __init__(self, alpha: float = 1.0) -> None:
        """Start untrained, with the smoothing parameter alpha > 0."""
        raise NotImplementedError

    def learn(self, text: str, is_spam: bool) -> None:
        """Update the model with one labeled message."""
        raise NotImplementedError

    def log_odds(self, text: str) -> float:
        """Return ln(spam score / ham score).

        Raise ValueError until both spam and ham have been learned.
        """
        raise NotImplementedError

    def spam_probability(self, text: str) -> float:
        """Return the posterior P(spam | text). Raise as `log_odds` does."""
        raise NotImplementedError
