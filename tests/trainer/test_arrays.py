"""What a report says of two arrays, and the array helpers that drills share."""

import numpy as np
import pytest
from hypothesis import find

from dojo.drill.arrays import as_array, explain_difference, numerical_gradient, random_arrays, sized

MATRIX = np.array([[1.0, 2.0, 5.0], [3.0, 4.0, 9.0]])
SQUARE = MATRIX[:, :2]
TENSOR = np.arange(24.0).reshape(2, 3, 4)


def test_reports_the_shape_and_the_largest_error():
    assert explain_difference(MATRIX + [[0, 0.5, 0], [0, 0, -2]], MATRIX) == [
        "result has the right shape, (2, 3), but is wrong in 2 of 6 elements.",
        "The largest error is at [1, 2]: expected 9, got 7.",
    ]


@pytest.mark.parametrize(
    "got, expected, note",
    [
        (MATRIX[:1], MATRIX, "result has shape (1, 3), but should have (2, 3)."),
        (MATRIX.T, MATRIX, "It is transposed."),
        (SQUARE.T.tolist(), SQUARE, "It is transposed."),
        (MATRIX[:1], MATRIX[0], "only the shape is wrong"),
        (TENSOR.transpose(0, 2, 1), TENSOR, ".transpose(0, 2, 1) would be right"),
        (-MATRIX, MATRIX, "Every sign"),
        (3 * MATRIX, MATRIX, "is 3 times what"),
        ([0.34495, -0.34495], np.array([0.6899, -0.6899]), "is 1/2 of what"),
        (MATRIX / 4, MATRIX, "is 1/4 of what"),
        (
            MATRIX / MATRIX.sum(0),
            MATRIX / MATRIX.sum(1)[:, None],
            "sums to 1 along axis 0, and should",
        ),
        (MATRIX - MATRIX.mean(1)[:, None], MATRIX - MATRIX.mean(0), "has mean 0 along axis 1"),
        (np.where(MATRIX == 4, np.nan, MATRIX), MATRIX, "It contains NaN"),
        (np.where(MATRIX == 4, np.inf, MATRIX), MATRIX, "It contains infinity"),
        (None, MATRIX, "should be an array of real numbers"),
        ([[1], [2, 3]], MATRIX, "should be an array of real numbers"),
        (MATRIX + 1j, MATRIX, "should be an array of real numbers"),
    ],
)
def test_diagnoses_the_cause(got, expected, note):
    assert note in explain_difference(got, expected)[-1]


@pytest.mark.parametrize(
    "got, expected",
    [
        ([6.0], [2.0]),
        ([0.5], [0.6899]),
        ([3.0, -3.0], [1.0, -1.0]),
        ([0.0, 0.0], [1.0, 2.0]),
        ([1.0, 2.0], [0, 0]),
    ],
)
def test_reports_no_coincidental_factor(got, expected):
    assert "factor" not in " ".join(explain_difference(got, np.array(expected)))


def test_gives_no_diagnosis_for_a_rounding_error():
    notes = explain_difference(MATRIX + 1e-7, MATRIX, tolerance=1e-9)
    assert notes[-1].startswith("The largest error")


def test_omits_the_element_count_for_a_single_element():
    assert explain_difference([6.0], np.array([2.0])) == [
        "result has the right shape, (1,), but the wrong value: expected 2, got 6."
    ]


def test_finds_the_wrong_part():
    got, expected = ((0.5, {"W": MATRIX, "b": sign * MATRIX[0]}) for sign in (-1, 1))
    assert explain_difference(got, expected)[0].startswith("result[1]['b'] has the right shape")


def test_gives_no_notes_for_equal_arrays():
    assert explain_difference((MATRIX + 1e-8, np.zeros(0)), (MATRIX, np.zeros(0))) == []
    assert explain_difference(MATRIX + 1e-8, MATRIX, tolerance=1e-9) != []


@pytest.mark.parametrize(
    "value, message",
    [(None, "real numbers"), (MATRIX.T, r"shape \(3, 2\)"), (MATRIX * np.inf, "NaN")],
)
def test_as_array_rejects_invalid_values(value, message):
    with pytest.raises(AssertionError, match=message):
        as_array(value, (2, 3))


def test_numerical_gradient_matches_the_analytic_one():
    assert np.allclose(numerical_gradient(lambda x: (x**3).sum(), MATRIX), 3 * MATRIX**2)


def test_sized_cases_shrink_to_the_minimal_size():
    cases = sized(lambda n, d, seed: random_arrays((n, d), d, seed=seed), n=(1, 5), d=(2, 5))
    X, w = find(cases, lambda case: len(case[0]) >= 3)
    assert (X.shape, w.shape) == ((3, 2), (2,))
