"""The callables that take O(1) time, amortized. A number counts as one machine word.

An iterator that does O(1) work for each item is listed here, because its consumer is charged.
"""


def parse_names(text: str) -> set[str]:
    return set(text.split())


# A key is a module, or a class without its module; "" is `builtins`.
_NAMES_BY_OWNER = {
    # `Hooks.charge_full_read` charges for the argument of the first six: a wrapper would change
    # the frame that `eval` and `exec` read.
    "": "int float hash eval exec compile "
    "abs aiter anext bin bool breakpoint callable chr classmethod complex delattr dir divmod "
    "enumerate getattr globals hasattr hex id input isinstance issubclass len locals memoryview "
    "next object oct open ord print property range reversed round sentinel setattr slice "
    "staticmethod super type vars",
    "int": "as_integer_ratio conjugate is_integer",
    "float": "as_integer_ratio conjugate from_number fromhex hex is_integer",
    "complex": "conjugate from_number",
    "Real": "conjugate",
    "dict": "pop",
    "set": "pop remove",
    "str": "isascii",
    "range": "count index",
    "slice": "indices",
    "memoryview": "cast release toreadonly",
    "property": "deleter getter setter",
    "type": "mro",
    "math": "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh degrees erf erfc "
    "exp exp2 expm1 fabs floor fma fmax fmin fmod frexp gamma gcd hypot isclose isfinite isinf "
    "isnan isnormal isqrt issubnormal lcm ldexp lgamma log log10 log1p log2 modf nextafter pow "
    "radians remainder signbit sin sinh sqrt tan tanh trunc ulp",
    "cmath": "acos acosh asin asinh atan atanh cos cosh exp isclose isfinite isinf isnan log "
    "log10 phase polar rect sin sinh sqrt tan tanh",
    "fractions": "Fraction",
    "Fraction": "as_integer_ratio from_decimal from_float from_number is_integer limit_denominator",
    "collections": "ChainMap namedtuple",
    "deque": "pop",
    "OrderedDict": "pop",
    "Counter": "elements fromkeys",
    "ChainMap": "pop",
    "UserString": "isascii",
    "MutableMapping": "pop",
    "array": "buffer_info",
    "itertools": "chain count cycle pairwise repeat tee",
    "chain": "from_iterable",
    "functools": "cache cached_property lru_cache partialmethod singledispatch "
    "singledispatchmethod total_ordering update_wrapper wraps",
    "singledispatchmethod": "register",
    "operator": "abs attrgetter floordiv ifloordiv index inv invert irshift is_ is_none is_not "
    "is_not_none itemgetter length_hint methodcaller neg not_ pos rshift truth",
    "re": "Match Pattern RegexFlag compile purge",
    "Pattern": "scanner",
    "Match": "groupdict groups",
    "string": "Formatter Template",
    "Formatter": "check_unused_args get_field get_value parse",
    "string.templatelib": "Interpolation Template",
    "random": "Random SystemRandom",
    "Random": "betavariate binomialvariate choice expovariate gammavariate gauss getstate "
    "lognormvariate normalvariate paretovariate setstate triangular uniform vonmisesvariate "
    "weibullvariate",
    "SystemRandom": "seed _notimplemented",
    "statistics": "NormalDist",
    "NormalDist": "cdf inv_cdf overlap pdf zscore",
    "copy": "replace",
    "queue": "LifoQueue PriorityQueue Queue SimpleQueue",
    "Queue": "empty full join qsize shutdown task_done",
    "SimpleQueue": "empty get_nowait put put_nowait qsize",
    "TopologicalSorter": "is_active",
    "json": "JSONDecoder JSONEncoder",
    "textwrap": "TextWrapper",
    "JSONEncoder": "default",
    "numpy.linalg": "diagonal matrix_transpose",
}
CONSTANT_TIME_NAMES = frozenset(
    f"{owner}.{name}".lstrip(".")
    for owner, names in _NAMES_BY_OWNER.items()
    for name in names.split()
)
