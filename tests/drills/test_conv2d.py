import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized
from solutions.approaches.conv2d import nested_loops


def make_case(
    height, width, kernel_h, kernel_w, stride, padding, batch=1, channels=1, filters=1, seed=0
):
    """The kernel size is clamped to the padded image."""
    kernel = min(kernel_h, height + 2 * padding), min(kernel_w, width + 2 * padding)
    shapes = (batch, channels, height, width), (filters, channels, *kernel)
    return *random_arrays(*shapes, seed=seed), stride, padding


def wide_image(n):
    """An image four pixels high, of n pixels in all."""
    return make_case(4, n // 4, kernel_h=2, kernel_w=3, stride=1, padding=1)


def large_batch(n):
    """A batch of small images, of n pixels in all."""
    return make_case(2, 4, kernel_h=2, kernel_w=3, stride=2, padding=1, batch=n // 8)


class TestConv2d(Drill):
    inputs = sized(
        make_case,
        height=(1, 4),
        width=(1, 5),
        kernel_h=(1, 3),
        kernel_w=(1, 3),
        stride=(1, 3),
        padding=(0, 2),
        batch=(1, 2),
        channels=(1, 2),
        filters=(1, 2),
    )
    draws = 30
    oracle = nested_loops
    edges = {
        "the kernel is as large as the image": make_case(
            2, 3, kernel_h=2, kernel_w=3, stride=1, padding=0
        ),
        "the kernel needs the padding": make_case(
            1, 2, kernel_h=3, kernel_w=3, stride=1, padding=1
        ),
        "the stride leaves a remainder": make_case(
            5, 6, kernel_h=2, kernel_w=3, stride=2, padding=0
        ),
        "the stride leaves no remainder": make_case(
            4, 5, kernel_h=2, kernel_w=3, stride=2, padding=0
        ),
        "all dimensions differ": make_case(5, 7, 1, 6, 2, 1, batch=2, channels=3, filters=4),
        "a small difference of large pixels": (
            np.array([[[[1000.1, 1000.2]]]]),
            np.array([[[[-1.0, 1.0]]]]),
        ),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[wide_image, large_batch], sizes=(32, 512))

    def allows(self, images, kernels, stride=1, padding=0):
        if images.ndim != 4 or kernels.ndim != 4 or images.size == 0 or kernels.size == 0:
            return False
        _, channels, height, width = images.shape
        _, kernel_channels, kernel_h, kernel_w = kernels.shape
        fits = kernel_h <= height + 2 * padding and kernel_w <= width + 2 * padding
        return fits and channels == kernel_channels and stride >= 1 and padding >= 0
