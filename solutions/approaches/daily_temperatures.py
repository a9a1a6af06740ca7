def brute_force(temperatures: list[int]) -> list[int]:
    """From each day, scan forward to the first warmer one."""
    waits = [0] * len(temperatures)
    for day, temperature in enumerate(temperatures):
        for later_day in range(day + 1, len(temperatures)):
            if temperatures[later_day] > temperature:
                waits[day] = later_day - day
                break
    return waits


def dynamic_programming(temperatures: list[int]) -> list[int]:
    """Go from right to left, and use the later answers to skip days that are not warmer."""
    waits = [0] * len(temperatures)
    for day in reversed(range(len(temperatures) - 1)):
        later_day = day + 1
        while temperatures[later_day] <= temperatures[day] and waits[later_day]:
            later_day += waits[later_day]
        if temperatures[later_day] > temperatures[day]:
            waits[day] = later_day - day
    return waits
