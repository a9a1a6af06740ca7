from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def nested_loops(images: Array, kernels: Array, stride: int = 1, padding: int = 0) -> Array:
    """Direct convolution: compute the output shape, then one dot product per output element."""
    batch, channels, height, width = images.shape
    filters, _, kernel_h, kernel_w = kernels.shape
    padded = np.zeros((batch, channels, height + 2 * padding, width + 2 * padding))
    padded[:, :, padding : padding + height, padding : padding + width] = images
    out_h = (height + 2 * padding - kernel_h) // stride + 1
    out_w = (width + 2 * padding - kernel_w) // stride + 1
    output = np.zeros((batch, filters, out_h, out_w))
    for image, kernel, row, column in np.ndindex(output.shape):
        top, left = row * stride, column * stride
        window = padded[image, :, top : top + kernel_h, left : left + kernel_w]
        output[image, kernel, row, column] = (window * kernels[kernel]).sum()
    return output


def im2col(images: Array, kernels: Array, stride: int = 1, padding: int = 0) -> Array:
    """Unfold each window into a column, so that the layer is one matrix multiplication."""
    padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    batch, _, height, width = padded.shape
    filters, _, kernel_h, kernel_w = kernels.shape
    tops = range(0, height - kernel_h + 1, stride)
    lefts = range(0, width - kernel_w + 1, stride)
    columns = [
        padded[:, :, top : top + kernel_h, left : left + kernel_w].reshape(batch, -1)
        for top in tops
        for left in lefts
    ]
    output = kernels.reshape(filters, -1) @ np.stack(columns, axis=-1)
    return np.asarray(output.reshape(batch, filters, len(tops), len(lefts)))
