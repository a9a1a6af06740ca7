from collections.abc import Sequence


def interval_dp(ours: Sequence[int], theirs: Sequence[int]) -> int:
    """Interval DP: race their fastest remaining horse against our fastest or our slowest."""
    horses = sorted(ours)
    dp = [0] * (len(horses) + 1)  # dp[start]: the best score of horses[start : start + width]
    for width, opponent in enumerate(sorted(theirs)):
        scores = [(horse > opponent) - (horse < opponent) for horse in horses]
        dp = [
            max(scores[start] + dp[start + 1], scores[start + width] + dp[start])
            for start in range(len(horses) - width)
        ]
    return dp[0]
