from collections.abc import Mapping
from itertools import combinations
from random import Random
from statistics import fmean

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect_close, is_close, show
from solutions.collaborative_filtering import similarity

MISSING = None


def make_row(*ratings):
    """The ratings of items a, b, c and so on."""
    return {item: rating for item, rating in zip("abcde", ratings) if rating is not MISSING}


def make_ratings(own, *others):
    return {"me": own} | dict(zip("uvwx", others))


ratings = st.lists(st.sampled_from([MISSING, 0, 1, 2, 3, 4, 5]), min_size=4, max_size=4)
rows = ratings.map(lambda values: make_row(*values))


def long_rows(n):
    """Two users who rated the same n items."""
    return tuple({f"i{item}": item * step % 5 for item in range(n)} for step in (1, 2))


def is_valid_row(row):
    return all(rating % 0.5 == 0 for rating in row.values())


class TestSimilarity(Drill):
    inputs = arguments(rows, rows)
    tolerance = 1e-9
    edges = {
        "no ratings": (make_row(), make_row()),
        "nothing shared": (make_row(1, 2), make_row(MISSING, MISSING, 1, 2)),
        "zero variance": (make_row(3, 3, 1), make_row(1, 2)),
        "a correlation of -1": (make_row(1, 2), make_row(5, 1)),
        "unshared items": (make_row(1, 2, 4, 5), make_row(2, 1, 4, MISSING, 1)),
        "zero, negative and half ratings": (make_row(0, -1, 2.5), make_row(1.5, 0, -2)),
        "the smallest variance": (make_row(1, 1.5), make_row(2, 2.5)),
        "items in another order": (make_row(1, 2, 4), {"c": 5, "a": 1, "b": 4}),
    }
    time = Budget(on=[long_rows], sizes=(64, 1024))

    def samples(self):
        return ((b, a) for a, b in self.edges.values())

    def allows(self, a, b):
        return is_valid_row(a) and is_valid_row(b)


def make_random_ratings(users, items, seed=0):
    rng = Random(seed)
    return {
        f"u{u}": {f"i{i}": rng.randint(1, 10) / 2 for i in rng.sample(range(items), 2 * items // 3)}
        for u in range(users)
    }


def sparse_ratings(n):
    """A ratings matrix of n similar users, each with a few items of their own."""
    others = {f"u{u}": make_row(1, 3) | {f"i{u}.{i}": i for i in range(5)} for u in range(n)}
    return make_ratings(make_row(1, 2)) | others, "me", n // 2


def one_heavy_rater(n):
    """A ratings matrix with one neighbor, who rated n items."""
    return (
        make_ratings(make_row(1, 2), make_row(1, 3) | {f"i{item}": item % 5 for item in range(n)}),
        "me",
        1,
    )


def one_popular_item(n):
    """A ratings matrix of n neighbors who rated the same item, with k = n / 2."""
    others = {f"u{u}": make_row(0, u * 7919 % n, n, u % 5) for u in range(n)}
    return make_ratings(make_row(1, 2, 3)) | others, "me", n // 2


def many_own_ratings(n):
    """A ratings matrix in which the user rated n items, and one neighbor those and n more."""
    own, other = long_rows(n)
    return make_ratings(own, other | {f"j{item}": item % 5 for item in range(n)}), "me", 1


def matches_some_tie_break(prediction, ratings, user, item, k):
    """Whether ties, and similarities that are 0 but for rounding, can lead to this prediction."""
    own, raters = ratings[user], [row for row in ratings.values() if item in row]
    candidates = [(similarity(own, row), row[item] - fmean(row.values())) for row in raters]
    ranked = sorted((pair for pair in candidates if pair[0] > 1e-12), reverse=True)
    if not ranked:
        return any(is_uncorrelated(own, row) for row in raters)
    last = ranked[:k][-1][0]
    untied = [pair for pair in ranked if pair[0] > last + 1e-12]
    tied = [pair for pair in ranked if abs(pair[0] - last) <= 1e-12]
    choices = ([*untied, *rest] for rest in combinations(tied, len(ranked[:k]) - len(untied)))
    shifts = (fmean([x for _, x in chosen], [weight for weight, _ in chosen]) for chosen in choices)
    return any(is_close(prediction, fmean(own.values()) + shift) for shift in shifts)


def is_uncorrelated(a, b):
    both_vary = all(len({row[item] for item in a.keys() & b.keys()}) > 1 for row in (a, b))
    return both_vary and abs(similarity(a, b)) <= 1e-12


ME, CLOSE, DISTANT = make_row(1, 2, 3), make_row(1, 2, 4, 5), make_row(2, 1, 3, 0)


class TestPredictRatings(Drill):
    inputs = st.builds(
        lambda own, others, k: (make_ratings(make_row(*own), *others), "me", k),
        st.lists(st.integers(0, 5), min_size=2, max_size=3),
        st.lists(rows, min_size=1, max_size=3),
        st.integers(1, 3),
    )
    edges = {
        "no other users": (make_ratings(ME), "me", 1),
        "a user without ratings": (make_ratings(ME, make_row(), CLOSE), "me", 1),
        "no co-rated items": (make_ratings(ME, make_row(MISSING, MISSING, MISSING, 5, 1)), "me", 1),
        "a negative similarity": (make_ratings(ME, make_row(3, 2, 1, 5), DISTANT), "me", 2),
        "a negative similarity does not count toward k": (
            make_ratings(ME, make_row(3, 2, 1, 5), DISTANT),
            "me",
            1,
        ),
        "only the nearest": (make_ratings(ME, DISTANT, CLOSE), "me", 1),
        "unequal weights": (make_ratings(ME, DISTANT, CLOSE), "me", 2),
        "fewer than k": (make_ratings(ME, DISTANT, CLOSE), "me", 9),
        "the nearest did not rate it": (make_ratings(ME, make_row(1, 2, 3), DISTANT), "me", 1),
        "tied neighbors": (make_ratings(ME, CLOSE, make_row(1, 2, 4, 1)), "me", 1),
        "duplicate neighbors": (make_ratings(ME, CLOSE, dict(CLOSE), DISTANT), "me", 3),
        "a tiny similarity": (make_ratings(ME, make_row(0, 90, 0.5, 50)), "me", 1),
        "a prediction outside the rating range": (
            make_ratings(make_row(4, 5), make_row(1, 2, 5)),
            "me",
            1,
        ),
        "negative ratings": (make_ratings(make_row(-1, 0), make_row(-2, 0.5, -4.5)), "me", 1),
        "a mean of zero": (make_ratings(make_row(-1, 1), make_row(-2, 0, 2)), "me", 1),
    }
    malformed = {
        "k = 0": (make_ratings(ME, CLOSE), "me", 0),
        "an unknown user": (make_ratings(ME), "nobody", 1),
    }
    time = Budget(
        on=[sparse_ratings, one_heavy_rater, one_popular_item, many_own_ratings],
        sizes=(32, 768),
        variables=lambda ratings, user, k: {
            "U": len(ratings),
            "R": sum(map(len, ratings.values())),
            "m": len(ratings[user]),
        },
    )
    large = {sparse_ratings: 1500}

    def samples(self):
        for users, items, k in (6, 6, 2), (12, 9, 3), (60, 15, 5), (60, 12, 50):
            yield make_random_ratings(users, items), "u1", k

    def allows(self, ratings, user, k):
        return k >= 1 and bool(ratings.get(user)) and all(map(is_valid_row, ratings.values()))

    def check(self, predicted, ratings, user, k):
        expected = self.reference(ratings, user, k)
        assert isinstance(predicted, Mapping), "the result must be a dict from item to rating"
        assert set(predicted) == set(expected), f"the items to predict are {show(sorted(expected))}"
        for item, rating in expected.items():
            if not is_close(predicted[item], rating):
                if not matches_some_tie_break(predicted[item], ratings, user, item, k):
                    expect_close(predicted[item], rating, f"the prediction for {item!r}")
