"""PyTorch as an optional library: whether it is installed, and NumPy code in its spelling."""

import re
from importlib.util import find_spec

_DTYPE = r"u?int\d+|float\d+|bool"
_SHARED_FUNCTIONS = (
    "zeros ones eye full arange linspace log exp sqrt tril triu stack allclose isclose diag "
    "zeros_like ones_like tanh sin cos isfinite isnan"
)
_TRANSLATIONS = {
    r"\bnp\.random\.default_rng\((\d+)\)": r"torch.Generator().manual_seed(\1)",
    r"\bnp\.random\.Generator\b": "torch.Generator",
    r"\bnp\.(log|exp|sqrt)\((\[[^()]*\]|[\w.]+|\w+\[\w+\])\)": r"torch.\1(torch.as_tensor(\2))",
    r"\bnp\.array\(": "torch.tensor(",
    rf"(?<=[\])], )(?:'({_DTYPE})'|np\.({_DTYPE}))\)": r"dtype=torch.\1\2)",
    rf"\bnp\.({'|'.join(_SHARED_FUNCTIONS.split())}|inf|nan|pi|{_DTYPE})\b": r"torch.\1",
    r"\.round\((\d+)\)": r".round(decimals=\1)",
}


def is_torch_installed() -> bool:
    return find_spec("torch") is not None


def has_torch_import(text: str) -> bool:
    """A test that needs no valid syntax. `Source.uses_torch` decides how an answer is graded."""
    return bool(re.search(r"(?m)^\s*(lazy )?(import|from) torch\b", text))


def translate_stub(stub: str) -> str:
    """Respell a stub's annotations, examples and imports."""
    stub = re.sub(r"(?m)^type Array = .*\n", "", stub)
    stub = re.sub(r"\bArray\b|\bNDArray\[[\w.]+\]", "Tensor", stub)
    # A number that is computed from tensors stays one, so that gradients can flow through it.
    stub = re.sub(r"(def \w+\([^)]*Tensor[^)]*\) -> )float:", r"\1Tensor:", stub)
    stub = re.sub(r">>> round\((?!float)(.*), (\d+)\)\n", r">>> round(float(\1), \2)\n", stub)
    stub = re.sub(r"(?m)^ *\(?array\(.*(\n +\[.*)*", _translate_output, translate_code(stub))
    stub = re.sub(r"(?<![\w.])array\(", "tensor(", stub)
    numpy_import = "import numpy as np\n" if re.search(r"\bnp\.", stub) else ""
    imports = f"{numpy_import}import torch\nfrom torch import Tensor\n"
    stub = re.sub(r"(?m)(^(import|from) numpy\b.*\n)+", imports, stub, count=1)
    if len(re.findall(r"\bAny\b", stub)) == 1:
        stub = stub.replace("from typing import Any\n", "")
    stub = re.sub(r"\n{3,}(?=import |from )", "\n\n", stub)
    return re.sub(r"\n{4,}", "\n\n\n", stub)


def _translate_output(match: re.Match[str]) -> str:
    """Keep the rows aligned: `tensor` is one letter longer than `array`."""
    return match[0].replace("\n", "\n ")


def translate_code(text: str) -> str:
    """Respell the NumPy calls of an example or a report. Any other text is unchanged."""
    for pattern, replacement in _TRANSLATIONS.items():
        text = re.sub(pattern, replacement, text)
    return text
