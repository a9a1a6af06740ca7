"""Design a news feed, as in Twitter.

Constraints:
- User IDs are from 1 to 500, and follower_id != followee_id.
- Tweet IDs are distinct, from 0 to 10,000, and in no particular order.
- There are at most 30,000 calls.

    >>> twitter = Twitter()
    >>> twitter.post_tweet(1, 70); twitter.post_tweet(2, 30)
    >>> twitter.follow(1, 2)
    >>> twitter.get_news_feed(1)
    [30, 70]
    >>> twitter.unfollow(1, 2)
    >>> twitter.get_news_feed(1)
    [70]

Budget: O(f log f) time per news feed of f users, for any number of tweets.
"""

import heapq
from collections import defaultdict
from itertools import count

_FEED_SIZE = 10


class Twitter:
    """Users post tweets, and follow one another."""

    def __init__(self) -> None:
        """Initialize with no tweets, and nobody following anyone."""
        self._clock = count()
        self._tweets: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)  # (time, ID)
        self._followees: defaultdict[int, set[int]] = defaultdict(set)

    def post_tweet(self, user_id: int, tweet_id: int) -> None:
        """Record a new tweet by the user."""
        self._tweets[user_id].append((next(self._clock), tweet_id))

    def get_news_feed(self, user_id: int) -> list[int]:
        """Return the IDs of up to 10 latest tweets, the newest first.

        They are by the user, or by anyone whom the user now follows.
        """
        # A k-way merge: the heap holds each author's newest tweet that is not yet in the feed.
        timelines = [self._tweets[author] for author in self._followees[user_id] | {user_id}]
        max_heap = [(tweets[-1], len(tweets) - 1, tweets) for tweets in timelines if tweets]
        heapq.heapify_max(max_heap)
        feed: list[int] = []
        while max_heap and len(feed) < _FEED_SIZE:
            (_, tweet_id), index, tweets = heapq.heappop_max(max_heap)
            feed.append(tweet_id)
            if index > 0:
                heapq.heappush_max(max_heap, (tweets[index - 1], index - 1, tweets))
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        """Start following. It has no effect if repeated."""
        self._followees[follower_id].add(followee_id)

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        """Stop following. It has no effect if the user is not followed."""
        self._followees[follower_id].discard(followee_id)
