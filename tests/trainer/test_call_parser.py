"""`kata run` reads LeetCode's input formats, and its errors show a call that works."""

import shlex

import pytest

from dojo.content import catalog
from dojo.errors import UsageError
from dojo.grading.call_parser import parse_calls
from dojo.values.formatting import format_as_code

TWO_SUM = "two_sum([2, 7], -9)"
LRU_CACHE = "it = LRUCache(1); it.put(1, 7); it.get(1)"


def format_calls(name, text):
    return format_as_code(parse_calls(catalog.find_kata(name), text))


@pytest.mark.parametrize(
    ("name", "text", "python_call"),
    [
        ("two_sum", "nums = [2,7], target = -9", TWO_SUM),
        ("two_sum", "target=-9, nums=[2,7]", TWO_SUM),
        ("two_sum", "[2,7]\r\n-9\r\n", TWO_SUM),
        ("two_sum", "[2,7] -9", TWO_SUM),
        ("two_sum", "[2,\n 7], -9", TWO_SUM),
        ("two_sum", "nums =\n[2,7]\ntarget =\n-9", TWO_SUM),
        ("two_sum", "Example 1:\n\nInput:\xa0nums = [2,7], target = -9\nOutput: [0,1]", TWO_SUM),
        ("two_sum", "Input: two_sum([2, 7], -9)", TWO_SUM),
        ("two_sum", "nums = [2, 7]; Solution().twoSum(nums, -9)", TWO_SUM),
        ("two_sum", "[x for x in (2, 7)], 1 - 10", TWO_SUM),
        ("validate_bst", "root = [2,null,3]", "validate_bst([2, None, 3])"),
        ("max_depth", "[]", "max_depth(None)"),
        ("common_ancestor", "root = [3,5,1], p = 5, q = 1", "common_ancestor([3, 5, 1], 5, 1)"),
        ("group_anagrams", 'strs = ["a","b"]', "group_anagrams(['a', 'b'])"),
        ("course_schedule", "prerequisites = [], numCourses = 2", "course_schedule(2, [])"),
        ("atoi", 's = " Output: 1,  atoi(null) = ["', "atoi(' Output: 1,  atoi(null) = [')"),
        ("valid_anagram", '"ab"\n"ba"', "valid_anagram('ab', 'ba')"),
        ("reverse_bits", f"n = {5:032b}", "reverse_bits(5)"),
        ("has_cycle", "head = [1,2], pos = -1", "has_cycle([1, 2])"),
        ("has_cycle", "[1,2]\n1", "b = ListNode(2); b.next = b; has_cycle(ListNode(1, b))"),
        ("serialize_tree", "root = [1,2]", "deserialize(serialize([1, 2]))"),
        ("lru_cache", 'Input\n["LRUCache","put","get"]\n[[1],[1,7],[1]]\nOutput\n[]', LRU_CACHE),
        ("lru_cache", '["LRUCache","put","get"][[1],[1,7],[1]]', LRU_CACHE),
        ("queue_from_stacks", '["MyQueue","push"] [[],[1]]', "Queue().push(1)"),
        ("min_stack", '["MinStack","getMin"], [[],[]]', "MinStack().get_min()"),
    ],
)
def test_leetcode_input_equals_the_python_call(name, text, python_call):
    assert format_calls(name, text) == format_calls(name, python_call)


def test_the_first_bad_version_becomes_a_predicate():
    expected = ["first_bad_version(5, lambda version: version >= 4)"]
    assert format_calls("first_bad_version", "n = 5, bad = 4") == expected


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("two_sum", "nums = [2,7]", "missing a required argument: 'target'"),
        ("two_sum", "2, 7, 9", "3 arguments for the parameters (nums, target)"),
        ("two_sum", "9 [2,7]", "`nums` is 9, but its type must be list[int]"),
        ("two_sum", "nums = [1], nums = [2]", "`nums` is given twice"),
        ("two_sum", "nums = [2,7], target =", "`target` has no value"),
        ("two_sum", "nums = [2,7", "never closed"),
        ("valid_anagram", "s = ab, t = ba", "'ab' is not defined"),
        ("has_cycle", "head = [1], pos = 1", "`pos` is 1"),
        ("lru_cache", '["LRUCache","get"] [[1]]', "two lists of equal length"),
        ("lru_cache", '["get"] [[1]]', "must be the class"),
        ("lru_cache", '["LRUCache","pop"] [[1],[]]', "'LRUCache' object has no attribute 'pop'"),
        ("binary_heap", "[1, 2]", "calls nothing"),
    ],
)
def test_an_error_has_the_cause_and_a_valid_example(name, text, cause):
    with pytest.raises(UsageError) as raised:
        format_calls(name, text)
    reason, example = str(raised.value).split("\nFor example: ")
    assert cause in reason
    *command, call = shlex.split(example)
    assert command == ["kata", "run", name] and format_calls(name, call)
