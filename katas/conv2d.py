"""A 2D convolution layer (卷积层).

Budget: O(n) time for n pixels, with a fixed set of kernels.

You may use numpy.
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
    raise NotImplementedError
