import numpy as np
from sklearn.neural_network import MLPRegressor

from dojo.drill.arrays import random_arrays
from solutions import backprop


def weights_of(model):
    (W1, W2), (b1, b2) = model.coefs_, model.intercepts_
    return {"W1": W1.copy(), "b1": b1.copy(), "W2": W2.copy(), "b2": b2.copy()}


def test_a_step_of_descent_agrees_with_scikit_learn():
    X, Y = random_arrays((7, 4), (7, 3))
    model = MLPRegressor(hidden_layer_sizes=[5], solver="sgd", alpha=0, momentum=0, random_state=0)
    before = weights_of(model.partial_fit(X, Y))
    assert np.allclose(backprop.forward(X, before), model.predict(X))
    after = weights_of(model.partial_fit(X, Y))
    for name, gradient in backprop.backward(X, Y, before).items():
        theirs = (before[name] - after[name]) / model.learning_rate_init
        assert np.allclose(gradient, theirs * 2 / 3)  # it halves the loss, and sums the 3 outputs
