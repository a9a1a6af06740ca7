class GlobalTimeline:
    """Keep all tweets in one list, and filter it by author for each news feed."""

    def __init__(self) -> None:
        self.tweets: list[tuple[int, int]] = []
        self.follows: set[tuple[int, int]] = set()

    def post_tweet(self, user_id: int, tweet_id: int) -> None:
        self.tweets.append((user_id, tweet_id))

    def get_news_feed(self, user_id: int) -> list[int]:
        feed: list[int] = []
        for author, tweet_id in reversed(self.tweets):
            if len(feed) == 10:
                break
            if author == user_id or (user_id, author) in self.follows:
                feed.append(tweet_id)
        return feed

    def follow(self, follower_id: int, followee_id: int) -> None:
        self.follows.add((follower_id, followee_id))

    def unfollow(self, follower_id: int, followee_id: int) -> None:
        self.follows.discard((follower_id, followee_id))
