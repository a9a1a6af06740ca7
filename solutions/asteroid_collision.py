"""Asteroid collision.

Budget: O(n) time.
"""


def asteroid_collision(asteroids: list[int]) -> list[int]:
    """Return the asteroids that remain after all collisions, in order.

    The asteroids are on a line, and all move at the same speed: a positive
    one to the right, and a negative one to the left. When two meet, the one
    of smaller absolute value is destroyed; if those are equal, both are.

    Constraints:
    - 2 <= len(asteroids) <= 10**4
    - 1 <= abs(asteroids[i]) <= 1,000

    >>> asteroid_collision([-3, 9, 2, -4, 6, -6])
    [-3, 9]
    """
    stack: list[int] = []  # the asteroids that remain so far
    for asteroid in asteroids:
        is_intact = True
        while is_intact and stack and asteroid < 0 < stack[-1]:
            is_intact = -asteroid > stack[-1]
            if -asteroid >= stack[-1]:
                stack.pop()
        if is_intact:
            stack.append(asteroid)
    return stack
