"""Daily temperatures.

Budget: O(n) time.
"""


def daily_temperatures(temperatures: list[int]) -> list[int]:
    """For each day, return the number of days until a strictly warmer one.

    The answer is 0 for a day that has no warmer day after it.

    Constraints:
    - 1 <= len(temperatures) <= 10**5
    - 30 <= temperatures[i] <= 100

    >>> daily_temperatures([60, 55, 58, 64, 64])
    [3, 1, 1, 0, 0]
    """
    waits = [0] * len(temperatures)
    stack: list[int] = []  # monotonic stack of the unresolved days, by non-increasing temperature
    for day, temperature in enumerate(temperatures):
        while stack and temperatures[stack[-1]] < temperature:
            colder_day = stack.pop()
            waits[colder_day] = day - colder_day
        stack.append(day)
    return waits
