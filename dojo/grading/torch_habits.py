"""Give the NumPy form of a PyTorch spelling that has made a NumPy answer raise."""

import ast
import re
from collections.abc import Iterator

_KEYWORDS = {
    "dim": "axis=",
    "dims": "axis=",
    "keepdim": "keepdims=",
    "unbiased": "ddof=",
    "correction": "ddof=",
    "diagonal": "k=",
}
# For `x.name(…)` and `np.name(x, …)`. `{x}` is the array, and `{args}` the other arguments.
_FORMS = {
    "numel": "{x}.size",
    "dim": "{x}.ndim",
    "view": "{x}.reshape({args})",
    "permute": "{x}.transpose({args})",
    "unsqueeze": "np.expand_dims({x}, {args})",
    "expand": "np.broadcast_to({x}, shape)",
    "repeat_interleave": "np.repeat({x}, repeats, axis)",
    "masked_fill": "np.where({args}, {x})",
    "gather": "np.take_along_axis({x}, indices, axis)",
    "cat": "np.concatenate({x}, axis)",
    "chunk": "np.split({x}, count, axis)",
    "split": "np.split({x}, indices, axis)",
    "clamp": "np.clip({x}, low, high)",
    "relu": "np.maximum({x}, 0)",
    "rsqrt": "1 / np.sqrt({x})",
    "pow": "{x} ** {args}",
    "topk": "np.argsort(-{x})[:k]",
    "tensor": "np.array({x})",
    "clone": "{x}.copy()",
    "float": "{x}.astype(float)",
    "double": "{x}.astype(float)",
    "long": "{x}.astype(int)",
    "bool": "{x}.astype(bool)",
    "to": "{x}.astype(dtype)",
    "t": "{x}.T",
    **dict.fromkeys(["contiguous", "detach"], "{x}"),
    **dict.fromkeys(["mm", "bmm", "matmul"], "{x} @ {args}"),
    **dict.fromkeys(["exp", "log", "sqrt", "abs", "tanh", "square"], "np.{name}({x})"),
    **dict.fromkeys(["sin", "cos", "tril", "triu"], "np.{name}({x})"),
}


def explain_torch_habit(tree: ast.Module, line: int, error: BaseException) -> list[str]:
    """Return a note if a call on `line` is in PyTorch's spelling, and fits `error`."""
    calls = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    forms = (form for call in reversed(calls) for form in _suggest_forms(call, error))
    return [f"`{old}` is PyTorch. In NumPy, write `{new}`." for old, new in forms][:1]


def _suggest_forms(call: ast.Call, error: BaseException) -> Iterator[tuple[str, str]]:
    if not isinstance(call.func, ast.Attribute):
        return
    message, name = str(error), call.func.attr
    operands = [call.func.value, *call.args][ast.unparse(call.func.value) in ("np", "numpy") :]
    if match := re.search(r"unexpected keyword argument '(\w+)'", message):
        if match[1] in _KEYWORDS and any(each.arg == match[1] for each in call.keywords):
            yield f"{match[1]}=", _KEYWORDS[match[1]]
    if not operands:
        return
    x = ast.unparse(operands[0]) if isinstance(operands[0], ast.Name) else "x"
    args = ", ".join(ast.unparse(value) for value in (*operands[1:], *call.keywords))
    old = f"{x}.{name}({args})" if operands[0] is call.func.value else f"{name}(…)"
    is_missing = isinstance(error, AttributeError) and error.name == name
    if name == "size" and "'int' object is not callable" in message:
        yield old, f"{x}.shape[{args}]" if args else f"{x}.shape"
    elif name == "transpose" and len(operands) == 3 and "axes don't match array" in message:
        yield old, f"{x}.swapaxes({args})"
    elif name in ("zeros", "ones", "empty") and len(call.args) > 1 and "data type" in message:
        sizes = ", ".join(map(ast.unparse, call.args))
        yield f"{name}({sizes})", f"np.{name}(({sizes}))"
    elif name == "view" and re.search(r"^view\(\) takes|data type|sub-type of ndarray", message):
        yield old, _FORMS[name].format(x=x, args=args)
    elif is_missing and name.rstrip("_") in _FORMS:
        yield old, _FORMS[name.rstrip("_")].format(x=x, args=args, name=name.rstrip("_"))
