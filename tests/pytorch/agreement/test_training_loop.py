import numpy as np
import torch
import torch.nn.functional as F

from dojo.drill.arrays import random_arrays
from solutions import training_loop


def test_accumulation_agrees_with_sgd_on_whole_groups():
    w, X, y = random_arrays(3, (9, 3), 9)
    parameter = torch.tensor(w, requires_grad=True)
    optimizer = torch.optim.SGD([parameter], lr=0.1)
    for inputs, targets in zip(torch.tensor(X).split(6), torch.tensor(y).split(6)):
        optimizer.zero_grad()
        F.mse_loss(inputs @ parameter, targets).backward()
        optimizer.step()
    batches = np.split(np.arange(9), [2, 4, 6, 8])
    result, _ = training_loop.train_epoch(w, X, y, batches, 0.1, accumulation_steps=3)
    assert np.allclose(result, parameter.detach().numpy())
