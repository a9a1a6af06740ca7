from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, scripts
from solutions.approaches.design_twitter import GlobalTimeline

users = st.integers(1, 3)


def make_script(authors, followees):
    """The `authors` post in order; then user 1 follows `followees`, and reads the feed."""
    tweet_ids = Random(0).sample(range(10_001), len(authors))
    posts = [("post_tweet", *pair) for pair in zip(authors, tweet_ids)]
    follows = [("follow", 1, followee) for followee in followees]
    # One call is measured, so that a cheap copy such as `tweets[::-1][:10]` is only a remark.
    return Script([("get_news_feed", 1)], before=[*posts, *follows])


def make_many_tweets(n):
    """Three users in the feed with n tweets each, then n tweets by an unfollowed user."""
    return make_script([1, 2, 3] * n + [4] * n, [2, 3])


def make_many_followees(n):
    """A feed of n users, with two tweets each."""
    return make_script([*range(1, n + 1)] * 2, range(2, n + 1))


def count_feed_users(script):
    return {"f": 1 + sum(name == "follow" for name, *_ in script.before)}


def drop_invalid_steps(script):
    """Keep the first post of each tweet ID, and no step between a user and the same user."""
    steps, tweet_ids = [], set()
    for name, *args in script.steps:
        if name == "post_tweet":
            steps += [] if args[1] in tweet_ids else [(name, *args)]
            tweet_ids.add(args[1])
        elif len(set(args)) == len(args):
            steps.append((name, *args))
    return Script([*steps, ("get_news_feed", 1)])


class TestTwitter(Drill):
    inputs = scripts(
        post_tweet=[users, st.integers(0, 30)],
        get_news_feed=[users],
        follow=[users, users],
        unfollow=[users, users],
    ).map(drop_invalid_steps)
    oracle = GlobalTimeline
    edges = {
        "eleven tweets by the user": make_script([1] * 11, []),
        "eleven tweets by a followee": make_script([1] + [500] * 11, [500]),
        "a repeated follow": Script(
            [("post_tweet", 2, 0), *[("follow", 1, 2)] * 2, ("get_news_feed", 1)]
            + [("unfollow", 1, 2), ("get_news_feed", 1), ("follow", 1, 2), ("get_news_feed", 1)]
        ),
    }
    time = Budget(
        on=[make_many_tweets, make_many_followees], sizes=(16, 400), variables=count_feed_users
    )

    def samples(self):
        for n in range(2, 16):
            script = make_script(Random(n).choices(range(1, n + 1), k=30), range(2, n + 1))
            reads = script.steps * 2
            yield Script([*script.before, *reads, ("unfollow", 1, 2), *reads])

    def allows(self, script):
        steps = [*script.before, *script.steps]
        tweet_ids = [step[2] for step in steps if step[0] == "post_tweet"]
        user_groups = [args[:1] if name == "post_tweet" else args for name, *args in steps]
        return (
            len(steps) <= 30_000
            and len(set(tweet_ids)) == len(tweet_ids)
            and all(0 <= tweet_id <= 10_000 for tweet_id in tweet_ids)
            and all(len(set(g)) == len(g) and 1 <= min(g) <= max(g) <= 500 for g in user_groups)
        )
