from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, expect, expect_close, is_close, stage
from solutions.naive_bayes import NaiveBayes

ZEROS, ONES = [0] * 2000, [1] * 2000


def make_queries(*queries):
    return [(method, query) for query in queries for method in ("predict_proba", "predict")]


def make_script(alpha, rows, labels, *queries):
    return Script([("fit", rows, labels), *make_queries(*queries)], new=[alpha])


@st.composite
def draw_script(draw):
    row = st.tuples(*[st.integers(0, 2)] * draw(st.integers(1, 3)))
    rows = draw(st.lists(row, min_size=1, max_size=6))
    labels = [draw(st.sampled_from("abc")) for _ in rows]
    return make_script(draw(st.sampled_from([1, 0, 0.5, 2])), rows, labels, draw(row))


def many_rows(n):
    """A dataset of n rows, with one feature of two values and one of n."""
    return make_script(1, [(i % 2, i) for i in range(n)], [i % 3 for i in range(n)], (1, 7))


def many_features(n):
    """A dataset of three rows and n features."""
    return make_script(1, [[(i + j) % 3 for j in range(n)] for i in range(3)], [0, 1, 1], [0] * n)


def fitted_model(n):
    """A model fitted to n rows, in which one feature takes n values."""
    return Script(make_queries((1, n - 1)), before=many_rows(n).steps[:1])


def get_variables(script):
    _, rows, _ = [*script.before, *script.steps][0]
    return {"n": len(rows), "d": len(rows[0])}


class TestNaiveBayes(Drill):
    inputs = draw_script()
    raises = ValueError
    edges = {
        "one row": make_script(1, [[0]], ["a"], [0]),
        "only the prior applies": make_script(0, [[0], [0], [1]], ["a", "b", "b"], [9]),
        "a value of another feature": make_script(1, [[0, 1], [0, 1], [0, 2]], list("aab"), [1, 0]),
        "one class has likelihood 0": make_script(0, [[0], [1]], ["a", "b"], [1]),
        "every class has likelihood 0": make_script(0, [[0, 0], [1, 1]], ["a", "b"], [0, 1]),
        "a tiny alpha": make_script(1e-12, [[0, 0], [1, 1], [1, 1]], ["a", "b", "b"], [0, 1]),
        "a tiny probability": make_script(1e-6, [[0], [1]], ["a", "b"], [1]),
        "falsy values and labels": make_script(1, [[""], [""], ["x"]], [0, 0, 1], [""], ["x"]),
        "mixed types": make_script(1, [[1], ["1"], [None], [(1, 2)]], list("abbc"), [1], [None]),
        "a tie of unorderable labels": make_script(1, [[0], [0], [1]], [1, "1", None], [0], [1]),
        "strings for sequences": make_script(1, ("ab", "ac", "bc"), "xxy", "bc"),
        "an unseen value, queried twice": make_script(
            1, [[0], [0], [1]], list("aab"), [9], [9], [0]
        ),
        "refitting discards the old counts": Script(
            [
                ("fit", [[0, 0], [2, 0], [3, 0]], ["a", "old", "old"]),
                *make_script(1, [[0], [1], [1]], list("abb"), [0], [2]).steps,
                *make_script(1, [[1], [0], [0]], list("abb"), [0], [2]).steps,
            ]
        ),
    }
    malformed = {
        "a negative alpha": Script([], new=[-0.5]),
        "an extra label": make_script(1, [[0]], ["a", "b"]),
        "a query of the wrong length": make_script(1, [[0]], ["a"], [0, 0]),
    }
    time = [
        Budget(on=[many_rows, many_features], sizes=(64, 1024), variables=get_variables),
        Budget("d", on=[fitted_model], sizes=(64, 1024), variables=get_variables),
    ]
    large = {many_rows: 20_000}

    def samples(self):
        rng = Random(0)
        rows = [[rng.randrange(values) for values in (2, 3, 5, 20)] for _ in range(64)]
        for alpha in 0, 0.25, 3:
            yield make_script(alpha, rows[:60], rng.choices("aaabbcd", k=60), *rows[60:])
        # A product of 2,000 likelihoods underflows, but a zero likelihood must stay exactly 0.
        yield make_script(0.5, [ZEROS, ONES], ["a", "b"], ONES, ZEROS[:999] + ONES[999:], ZEROS)
        yield make_script(0, [ZEROS, ZEROS, ONES], ["a", "b", "b"], [1, *ZEROS[1:]])

    def allows(self, script):
        widths = set()
        for name, first, *rest in (*script.before, *script.steps):
            if name == "fit":
                widths = set(map(len, first)) if len(first) == len(*rest) else set()
            if len(widths) != 1 or name != "fit" and len(first) not in widths:
                return False
        return all(alpha >= 0 for alpha in script.new)

    def check(self, results, script):
        reference = NaiveBayes(*script.new)
        for actual, (name, *args) in zip(results, script.steps):
            if name == "fit":
                reference.fit(*args)
            elif not isinstance(actual, ValueError):
                probabilities = reference.predict_proba(*args)
                if name == "predict_proba":
                    expect_close(actual, probabilities, "the probabilities", tolerance=1e-7)
                elif not is_close(probabilities.get(actual), max(probabilities.values()), 1e-7):
                    expect(actual, reference.predict(*args), "another label is more probable")

    @stage.examples
    def test_fit_returns_the_model(self, kata):
        model = kata.NaiveBayes()
        assert model.fit([[0]], ["a"]) is model, "`fit` must return self"

    @stage.edges
    def test_two_models_share_nothing(self, kata):
        model = kata.NaiveBayes().fit([[0], [1]], ["a", "b"])
        kata.NaiveBayes(2).fit([[2]], ["c"])
        message = "fitting another model has changed this one"
        expect_close(model.predict_proba([0]), {"a": 2 / 3, "b": 1 / 3}, message, tolerance=1e-7)
