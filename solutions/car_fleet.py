"""Car fleet.

Budget: O(n log n) time, for n cars.
"""


def car_fleet(target: int, position: list[int], speed: list[int]) -> int:
    """Return the number of fleets that arrive at `target`.

    Car i starts at position[i], and drives toward `target` at speed[i]. It
    cannot overtake: once it catches up with a slower car, even exactly at
    `target`, they continue as one fleet at the slower speed. A single car is
    a fleet too.

    Constraints:
    - 1 <= len(position) == len(speed) <= 10**5
    - 0 <= position[i] < target <= 10**6, and the positions are distinct
    - 1 <= speed[i] <= 10**6

    >>> car_fleet(20, [5, 14, 0], [5, 1, 2])  # only the car at 5 catches up
    2
    """
    fleet_times: list[float] = []  # monotonic stack of arrival times, increasing
    for start, car_speed in sorted(zip(position, speed), reverse=True):
        time = (target - start) / car_speed
        if not fleet_times or time > fleet_times[-1]:  # it never reaches the fleet ahead
            fleet_times.append(time)
    return len(fleet_times)
