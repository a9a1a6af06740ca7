from bisect import insort


class SortOnQuery:
    """Append each number, and sort all of them for each median."""

    def __init__(self) -> None:
        self.nums: list[int] = []

    def add_num(self, num: int) -> None:
        self.nums.append(num)

    def find_median(self) -> float:
        return _get_median(sorted(self.nums))


class SortedInsertion:
    """Keep a sorted list: binary search finds the index, but insertion shifts O(n) elements."""

    def __init__(self) -> None:
        self.nums: list[int] = []

    def add_num(self, num: int) -> None:
        insort(self.nums, num)

    def find_median(self) -> float:
        return _get_median(self.nums)


def _get_median(sorted_nums: list[int]) -> float:
    n = len(sorted_nums)
    return (sorted_nums[(n - 1) // 2] + sorted_nums[n // 2]) / 2
