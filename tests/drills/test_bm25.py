from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, expect, expect_close, scripts
from solutions.approaches.bm25 import LinearScanIndex

SEARCHES = ["search_tf_idf", "search_bm25"]
texts = st.lists(st.sampled_from(["a", "b", "ab", "c"]), max_size=4).map(" ".join)


def list_additions(documents):
    return [("add_document", text) for text in documents]


def list_searches(query, top_k=5):
    return [(method, query, top_k) for method in SEARCHES]


def make_script(documents, query, top_k=5, new=()):
    return Script(list_additions(documents) + list_searches(query, top_k), new=list(new))


def rare_terms(n):
    """Additions and searches for a rare term, in an index of n documents."""
    steps = [("add_document", "common new"), *list_searches("term1 term2")] * 4
    return Script(steps, before=list_additions(f"common term{i}" for i in range(n)))


def common_term(n):
    """Searches for a term that is in all n documents."""
    documents = ("common " * (1 + i % 3) + f"term{i}" for i in range(n))
    return Script(list_searches("common", n), before=list_additions(documents))


class TestSearchIndex(Drill):
    inputs = scripts(
        add_document=[texts],
        search_tf_idf=[texts, st.integers(1, 3)],
        search_bm25=[texts, st.integers(1, 3)],
    )
    draws = 40
    edges = {
        "an empty index": make_script([], "a"),
        "only empty documents": make_script(["", " "], "a"),
        "an empty query": make_script(["a"], ""),
        "an unknown term": make_script(["a", "b"], "z a"),
        "a term in every document": make_script(["a", "a b a"], "a"),
        "a repeated query term": make_script(["a a b", "b", ""], "a b a"),
        "capitals, punctuation and whitespace": make_script(["A  a,\ta\n", "ab", "A"], "A\ta"),
        "more matches than top_k": make_script(["a b c", "a a", "b", "a a a a"], "a", 2),
        "duplicate documents": make_script(["a", "a", "b"], "a"),
        "non-default k1 and b": make_script(["a a b", "a", "c"], "a b", new=[2.0, 0.25]),
        "k1 and b are 0": make_script(["a a b", "a", "c"], "a b", new=[0.0, 0.0]),
        "additions between searches": Script(
            [step for text in ("a b", "c", "a a c c") for step in make_script([text], "a c").steps]
        ),
    }
    time = [
        Budget(on=[rare_terms], sizes=(32, 512)),
        Budget("n log n", on=[common_term], sizes=(16, 256)),
    ]

    def allows(self, script):
        k1, b = [*script.new, *(1.2, 0.75)[len(script.new) :]]
        top_ks = [step[2] for step in script.steps if step[0] in SEARCHES]
        return k1 >= 0 and 0 <= b <= 1 and all(top_k >= 1 for top_k in top_ks)

    def check(self, results, script):
        oracle = LinearScanIndex(*script.new)
        for method, *args in script.before:
            getattr(oracle, method)(*args)
        for got, (method, text, *top_k) in zip(results, script.steps):
            if method == "add_document":
                expect(got, oracle.add_document(text), "the new document's id")
            else:
                matches = getattr(oracle, method)(text, None)
                check_ranking(got, matches, f"{method}({text!r}, {top_k[0]})", *top_k)


def check_ranking(got, matches, call, top_k):
    """Accept tied documents in any order."""
    assert isinstance(got, list), f"{call} should return a list"
    assert all(isinstance(match, tuple | list) and len(match) == 2 for match in got), (
        f"{call} should return (id, score) pairs"
    )
    scores, best = dict(matches), matches[:top_k]
    assert len(got) == len(best), f"{call} should return {best}"
    assert len(dict(got)) == len(got), f"{call} returns a document twice"
    for doc_id, score in got:
        assert doc_id in scores, f"{call} returns document {doc_id!r}, which does not match"
        description = f"the score of document {doc_id} in {call}"
        expect_close(score, scores[doc_id], description, tolerance=1e-9)
    assert all(abs(scores[a] - scores[b]) < 1e-9 for (a, _), (b, _) in zip(got, best)), (
        f"{call} should return the highest scores first: {best}"
    )
