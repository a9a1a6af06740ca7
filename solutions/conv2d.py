"""A 2D convolution layer (卷积层).

Budget: O(n) time for n pixels, with a fixed set of kernels.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def conv2d(images: Array, kernels: Array, stride: int = 1, padding: int = 0) -> Array:
    """Return the feature maps: floats, (batch, filters, out_h, out_w).

    Zero-pad each image by `padding` on all four sides. From the top left,
    slide each kernel by `stride` along both axes, while it fits entirely.
    Each output is the sum, over all channels, of the window times the
    kernel. The kernel is not flipped (cross-correlation).

    - `images` is (batch, channels, height, width), with no empty axis.
    - `kernels` is (filters, channels, kernel_h, kernel_w), likewise.
    - stride >= 1, padding >= 0, and a kernel fits in the padded image.
    - Tolerance: 1e-6.

    >>> images = np.array([[[[1., 2., 3.], [4., 5., 6.]]]])
    >>> conv2d(images, np.array([[[[1., 10.]]]]))
    array([[[[21., 32.],
             [54., 65.]]]])
    """
    pad_width = (padding, padding)
    padded = np.pad(images, [(0, 0), (0, 0), pad_width, pad_width])
    # A view, not a copy, with axes (batch, channel, y, x, kernel_y, kernel_x).
    windows = np.lib.stride_tricks.sliding_window_view(padded, kernels.shape[2:], axis=(2, 3))
    strided = windows[:, :, ::stride, ::stride]
    return np.asarray(np.einsum("bcyxij,fcij->bfyx", strided, kernels))
