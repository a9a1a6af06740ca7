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


class Twitter:
    """Users post tweets, and follow one another."""

    def __init__(self) -> None:
        """Initialize with no tweets, and nobody following anyone."""
        raise NotImplementedError

    def post_tweet(self, user_id: int, tweet_id: int) -> None:
        """Record a new tweet by the user."""
        raise NotImplementedError

    def get_news_feed(self, user_id: int) -> list[int]:
        """Return the IDs of up to 10 latest tweets, the newest first.

        They are by the user, or by anyone whom the user now follows.
        """
        raise NotImplementedError

    def follow(self, follower_id: int, followee_id: int) -> None:
        """Start following. It has no effect if repeated."""
        raise NotImplementedError

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        """Stop following. It has no effect if the user is not followed."""
        raise NotImplementedError
