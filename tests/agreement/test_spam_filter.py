from random import Random

import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from solutions.spam_filter import SpamFilter


@pytest.mark.parametrize("alpha", [0.1, 1, 5])
def test_agrees_with_scikit_learn(alpha):
    rng = Random(0)
    texts = ["".join(rng.choices("abcAB1 ,_", k=60)) for _ in range(70)]
    inbox, questions, kinds = texts[:60], texts[60:], [i % 3 == 0 for i in range(60)]
    ours = SpamFilter(alpha)
    for text, is_spam in zip(inbox, kinds):
        ours.learn(text, is_spam)
    theirs = make_pipeline(CountVectorizer(token_pattern=r"[^\W_]+"), MultinomialNB(alpha=alpha))
    ham, spam = theirs.fit(inbox, kinds).predict_log_proba(questions).T
    assert [ours.log_odds(text) for text in questions] == pytest.approx(spam - ham)
    chances = theirs.predict_proba(questions)[:, 1]
    assert [ours.spam_probability(text) for text in questions] == pytest.approx(chances)
