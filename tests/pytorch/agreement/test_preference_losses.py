import numpy as np
import torch
import torch.nn.functional as F

from solutions.preference_losses import compute_dpo_loss


def test_dpo_agrees_with_binary_cross_entropy():
    """PyTorch has none of these losses, but DPO is a logistic loss on the margin."""
    log_probs = np.random.default_rng(0).uniform(-2000, 0, (4, 9))
    chosen, rejected, ref_chosen, ref_rejected = torch.tensor(log_probs)
    logits = 0.5 * (chosen - rejected - ref_chosen + ref_rejected)
    expected = F.binary_cross_entropy_with_logits(logits, torch.ones_like(logits))
    assert np.isclose(compute_dpo_loss(*log_probs, beta=0.5), expected.item())
