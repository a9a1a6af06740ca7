import numpy as np
from scipy.signal import correlate

from dojo.drill.arrays import random_arrays
from solutions.conv2d import conv2d


def test_agrees_with_scipy():
    images, kernels = random_arrays((2, 3, 7, 10), (4, 3, 2, 5))
    padded = np.pad(images, [(0, 0), (0, 0), (1, 1), (1, 1)])
    whole = np.array([[correlate(image, k, "valid")[0] for k in kernels] for image in padded])
    assert np.allclose(conv2d(images, kernels, stride=2, padding=1), whole[:, :, ::2, ::2])
