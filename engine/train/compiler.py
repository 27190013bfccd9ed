"""Compiles the engine's plain integer functions with numba, leaving the originals as they are."""

from functools import cache
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

from engine import bits

COMPILED = (
    "engine.bits",
    "engine.counting",
    "engine.expert.features",
    "engine.expert.setting",
    "engine.train.simulator",
    "engine.train.batch",
    "engine.train.sparring",
)


@intrinsic  # type: ignore[untyped-decorator]
def _population_count(_context: Any, _mask: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _sig, args: builder.ctpop(args[0])


@cache
def _twin(name: str) -> Any:
    twin = ModuleType(name)
    scope = vars(twin)
    for key, item in vars(import_module(name)).items():
        if item is bits.count:
            scope[key] = _population_count
        elif isinstance(item, list):
            scope[key] = np.array(item, dtype=np.int16)
        elif not isinstance(item, FunctionType) or item.__module__ not in COMPILED:
            scope[key] = item
        elif item.__module__ == name:
            scope[key] = numba.njit(FunctionType(item.__code__, scope, key))
        else:
            scope[key] = getattr(_twin(item.__module__), item.__name__)
    # numba cannot infer the types of these, which call themselves.
    for key, item in scope.items():
        code = getattr(getattr(item, "py_func", None), "__code__", None)
        if code and key in code.co_names and item.py_func.__globals__ is scope:
            item.compile(numba.int64(*[numba.int64] * code.co_argcount))
            item.disable_compile()
    return twin


def compiled(module: ModuleType) -> Any:
    """A twin of a module whose functions are compiled, and call each other's compiled forms."""
    return _twin(module.__name__)
