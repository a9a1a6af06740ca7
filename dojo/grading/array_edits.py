"""The edits that fix common NumPy and PyTorch bugs. Each is a replacement text for one node."""

import ast
import copy
from ast import unparse
from collections.abc import Iterator

_REDUCTIONS = {"sum", "mean", "max", "min", "amax", "amin", "var", "std", "prod", "norm", "median"}
_AXIS_FUNCTIONS = _REDUCTIONS | {
    *("argmax", "argmin", "any", "all", "cumsum", "sort", "argsort", "concatenate", "stack"),
    *("cat", "softmax", "log_softmax", "logsumexp"),
}
_PRODUCTS = {"dot", "matmul", "solve", "lstsq", "cov"}
_TORCH_KEYWORDS = {"axis": "dim", "keepdims": "keepdim", "ddof": "correction"}
_AXES = ("0", "-1", "1", "-2")


def fix_in_place_update(node: ast.AST) -> Iterator[str]:
    """Yield an assignment of a new array, if `node` mutates one that may be shared."""
    match node:
        case ast.AugAssign(ast.Name(name), op, value):
            yield f"{name} = {unparse(ast.BinOp(ast.Name(name), op, value))}"


def fix_common_bugs(node: ast.AST, parent: ast.AST, variables: list[str]) -> Iterator[str]:
    """Yield the likely replacements of `node`. `variables` are those of its function."""
    match node:
        case ast.Call(ast.Name("len"), [array]) | ast.Subscript(ast.Attribute(array, "shape")):
            yield from _list_sizes(array)
        case ast.Call(ast.Attribute(array, "size"), [_]):
            yield from (f"{_select(array, 'numel')}()", *_list_sizes(array)[1:])
        case ast.Attribute(array, "size"):
            yield from _list_sizes(array)
        case ast.Attribute(array, "T"):
            yield from (unparse(array), f"{_select(array, 'swapaxes')}(-1, -2)")
        case ast.Attribute(module, "asarray"):
            yield _select(module, "array")
        case ast.Call() if _get_function_name(node) in _AXIS_FUNCTIONS:
            yield from _change_axis(node, [*_AXES, *(v for v in variables if v.startswith("ax"))])
        case ast.Subscript(array, ast.Tuple([first, second])):
            yield unparse(ast.Subscript(array, ast.Tuple([second, first])))
        case ast.Subscript(array, index) if not isinstance(index, ast.Tuple):
            yield unparse(ast.Subscript(array, ast.Tuple([ast.Slice(), index])))
    is_factor = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.MatMult)
    is_argument = isinstance(parent, ast.Call) and node in parent.args
    if isinstance(node, ast.expr) and (
        is_factor or is_argument and _get_function_name(parent) in _PRODUCTS
    ):
        yield _select(node, "T")


def fix_uncommon_bugs(node: ast.AST, parent: ast.AST) -> Iterator[str]:
    """Yield the replacements that change the shape of an operand or of a result."""
    if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp):
        return
    if isinstance(parent, ast.BinOp):
        yield unparse(ast.Subscript(node, ast.Tuple([ast.Slice(), ast.Constant(None)])))
    is_result = isinstance(parent, ast.stmt) and getattr(parent, "value", None) is node
    if is_result or isinstance(parent, ast.Tuple):
        yield _select(node, "T")


def _change_axis(call: ast.Call, axes: list[str]) -> Iterator[str]:
    def set_keywords(**texts: str | None) -> str:
        """A text of None removes the keyword."""
        if any(keyword.arg in _TORCH_KEYWORDS.values() for keyword in call.keywords):
            texts = {_TORCH_KEYWORDS.get(name, name): text for name, text in texts.items()}
        kept = [keyword for keyword in call.keywords if keyword.arg not in texts]
        added = [ast.keyword(name, ast.Name(text)) for name, text in texts.items() if text]
        return unparse(copy.replace(call, keywords=kept + added))

    if isinstance(call.func, ast.Name):  # a built-in, such as `max`
        return
    yield from (set_keywords(axis=axis) for axis in (*axes, None))
    if (name := _get_function_name(call)) in _REDUCTIONS:
        yield from (set_keywords(keepdims="True"), set_keywords(keepdims=None))
        if not any(keyword.arg in ("axis", "dim") for keyword in call.keywords):
            yield from (set_keywords(axis=axis, keepdims="True") for axis in axes)
    if name in ("var", "std"):
        yield from (set_keywords(ddof="1"), set_keywords(ddof=None), set_keywords(correction="0"))


def _list_sizes(array: ast.expr) -> list[str]:
    shape = _select(array, "shape")
    return [_select(array, "size"), f"{shape}[0]", f"{shape}[-1]", f"{shape}[1]"]


def _select(value: ast.expr, attribute: str) -> str:
    return unparse(ast.Attribute(value, attribute))


def _get_function_name(call: ast.AST) -> str:
    function = getattr(call, "func", None)
    return getattr(function, "attr", None) or getattr(function, "id", "")
