"""Longest palindromic substring.

Budget: O(n²) time.
"""


def longest_palindromic_substring(s: str) -> str:
    """Return the longest substring of `s` that is a palindrome.

    If there are several, return any. The comparison is case-sensitive.

    Constraints:
    - 1 <= len(s) <= 1,000
    - `s` consists of English letters and digits

    >>> longest_palindromic_substring("bananas")
    'anana'
    """
    longest = ""
    # Expand around each of the 2n - 1 centers.
    for center in range(len(s)):
        for left, right in (center, center), (center, center + 1):  # odd and even lengths
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            longest = max(longest, s[left + 1 : right], key=len)
    return longest
