from itertools import groupby
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, arguments, expect_close, stage
from solutions.approaches.spam_filter import BruteForceSpamFilter

SPAM, HAM = True, False
MESSAGES = [("Win cash, win now!", SPAM), ("Lunch now?", HAM)]


def many_words(n):
    """A text of n distinct words."""
    return " ".join(f"w{i}" for i in range(n))


def one_long_word(n):
    """A word of n letters."""
    return "a" * n


class TestTokenize(Drill):
    inputs = arguments(st.text("aZ1 _'.", max_size=8))
    edges = {
        "no text": "",
        "no words": "?!",
        "white space": " a  b\tc\nd ",
        "digits": "B2B-4u",
        "all of ASCII": "".join(map(chr, range(128))),
    }
    time = Budget(
        on=[many_words, one_long_word], sizes=(128, 2048), variables=lambda text: {"n": len(text)}
    )

    def oracle(self, text):
        return ["".join(run).lower() for is_word, run in groupby(text, str.isalnum) if is_word]

    def allows(self, text):
        return text.isascii()


def make_training_steps(messages):
    return [("learn", *message) for message in messages]


def make_queries(*texts):
    return [(method, text) for text in texts for method in ("log_odds", "spam_probability")]


def make_script(alpha, messages, *texts):
    return Script(make_training_steps(messages) + make_queries(*texts), new=[alpha])


@st.composite
def draw_interleaved_script(draw):
    texts = st.lists(st.sampled_from("abcd"), max_size=4).map(" ".join)
    steps = make_training_steps([(draw(texts), SPAM), (draw(texts), HAM)]) + (
        queries := make_queries(draw(texts))
    )
    for message in draw(st.lists(st.tuples(texts, st.booleans()), max_size=3)):
        steps += make_training_steps([message]) + queries
    return Script(steps, new=[draw(st.sampled_from([1, 0.5, 2]))])


def long_messages(n):
    """Messages of about n distinct words."""
    return make_script(
        1, [(many_words(n), SPAM), (many_words(n * 4 // 5), HAM)], many_words(n * 6 // 5)
    )


def large_vocabulary(n):
    """A filter that has learned n messages and 2n distinct words."""
    messages = [(f"v{i} w{i}", i % 2 == 0) for i in range(n)]
    return Script(
        make_training_steps([("w1 new", SPAM), ("w1", HAM)]) + make_queries("w1"),
        before=make_training_steps(messages),
    )


def get_variables(script):
    return {"n": max(len(step[1]) for step in script.steps)}


class TestSpamFilter(Drill):
    inputs = draw_interleaved_script()
    oracle = BruteForceSpamFilter
    tolerance = 1e-7
    raises = ValueError
    edges = {
        "nothing learned": make_script(1, [], "a"),
        "only spam learned": make_script(1, [("a", SPAM)], "a"),
        "only ham learned": make_script(1, [("a", HAM), ("b", HAM)], "a"),
        "only the prior applies": make_script(1, [("a", SPAM), ("b", HAM), ("b c", HAM)], "z"),
        "an empty query": make_script(1, [("a", SPAM), ("a", SPAM), ("b", HAM)], ""),
        "no words learned": make_script(1, [("", SPAM), ("", HAM), ("...", HAM)], "a"),
        "a class without words": make_script(2, [("a a b", SPAM), ("", HAM)], "a"),
        "a tiny alpha": make_script(1e-12, [("a", SPAM), ("b", HAM)], "a"),
        "a word inside another": make_script(1, [("cashew", HAM), ("ash ash", SPAM)], "cash, ASH!"),
        "a query does not update the model": make_script(
            1, MESSAGES, "new words", "new win", "win"
        ),
    }
    malformed = {"an alpha of 0": Script([], new=[0])}
    time = [
        Budget(on=[long_messages], sizes=(32, 1024), variables=get_variables),
        Budget(on=[large_vocabulary], sizes=(10, 1200), variables=get_variables),
    ]
    large = {long_messages: 5000}

    def samples(self):
        rng, words = Random(0), many_words(80).split()
        messages = [(" ".join(rng.choices(words, k=i % 30)), i % 3 == 0) for i in range(60)]
        yield make_script(0.5, messages, many_words(100))
        for repeat_count in 10, 15, 20, 25, 2000:  # increasingly far into both tails of the sigmoid
            yield from (
                make_script(1, MESSAGES, word * repeat_count) for word in ("win ", "lunch ")
            )
        yield make_script(1, MESSAGES, "win " * 1200 + "lunch " * 992)

    def allows(self, script):
        is_ascii = all(step[1].isascii() for step in (*script.before, *script.steps))
        return is_ascii and all(alpha > 0 for alpha in script.new)

    @stage.edges
    def test_two_filters_share_nothing(self, kata):
        mail = kata.SpamFilter()
        mail.learn("a", SPAM)
        mail.learn("b", HAM)
        kata.SpamFilter(2).learn("a c", HAM)
        message = "training another filter has changed this one"
        expect_close(mail.spam_probability("a"), 2 / 3, message, tolerance=1e-7)
