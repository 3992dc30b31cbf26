"""The functions of `lane_functions.py`, and the operators on lanes, in LLVM's terms."""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir

from cribbage.compiler.lane_functions import LANES

extending: Any = numba.extending
types: Any = numba.types
_intrinsic: Callable[..., Any] = extending.intrinsic


class _Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any, count: int = LANES) -> None:
        self.dtype, self.count = dtype, count
        super().__init__(f"{count} x {dtype}")


@extending.register_model(_Lanes)
class _Model(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, models: Any, kind: _Lanes) -> None:
        number = models.lookup(kind.dtype).get_value_type()
        super().__init__(models, kind, ir.VectorType(number, kind.count))


def _shuffled(builder: Any, vector: Any, places: list[int]) -> Any:
    order = ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    return builder.shuffle_vector(vector, vector, order)


def _spread(context: Any, builder: Any, value: Any, kind: Any, wanted: _Lanes) -> Any:
    """A value as lanes: a plain number goes into every one."""
    if kind == wanted:
        return value
    number, blank = context.cast(builder, value, kind, wanted.dtype), context.get_value_type(wanted)
    return _shuffled(
        builder, builder.insert_element(blank(None), number, ir.IntType(32)(0)), [0] * wanted.count
    )


def _address(context: Any, builder: Any, signature: Any, args: Any, kind: _Lanes) -> Any:
    """Where lanes start, from the first two arguments: an array, and a place in it."""
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), context.get_value_type(kind).as_pointer())


def _load(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.load(_address(context, builder, signature, args, signature.return_type), align=4)


@_intrinsic
def lanes(_: Any, array: Any, at: Any) -> Any:
    return _Lanes(array.dtype)(array, types.intp), _load


@_intrinsic
def row(_: Any, field: Any, at: Any) -> Any:
    return _Lanes(field.dtype, field.shape[-1])(field, types.intp), _load


@_intrinsic
def store(_: Any, array: Any, at: Any, values: Any) -> Any:
    kind = values if isinstance(values, _Lanes) else _Lanes(array.dtype)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vector = _spread(context, builder, args[2], values, kind)
        builder.store(vector, _address(context, builder, signature, args, kind), align=4)

    if kind.dtype != array.dtype:
        return None

    return types.void(array, types.intp, values), emit


@_intrinsic
def zeros_like(_: Any, array: Any) -> Any:
    kind = _Lanes(array.dtype)
    return kind(array), lambda context, *_: context.get_value_type(kind)(None)


@_intrinsic
def total(_: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        (vector,) = args
        while (half := vector.type.count // 2) > 0:
            halves = (list(range(start, start + half)) for start in (0, half))
            vector = builder.fadd(*(_shuffled(builder, vector, places) for places in halves))
        return builder.extract_element(vector, ir.IntType(32)(0))

    return values.dtype(values), emit


@_intrinsic
def recast(_: Any, values: Any) -> Any:
    single = values.dtype == types.float32
    kind = _Lanes(types.float64 if single else types.float32, values.count)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return (builder.fpext if single else builder.fptrunc)(*args, context.get_value_type(kind))

    return kind(values), emit


@_intrinsic
def root(_: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        name, kind = f"llvm.sqrt.v{values.count}f{values.dtype.bitwidth}", args[0].type
        function = builder.module.declare_intrinsic(name, (), ir.FunctionType(kind, [kind]))
        return builder.call(function, args)

    return values(values), emit


def _lane_by_lane(step: Callable[..., Any]) -> Any:
    """Emits an instruction on two lots of lanes, or on lanes and a number."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        both, kind = zip(args, signature.args, strict=True), signature.return_type
        return step(builder, *(_spread(context, builder, *each, kind) for each in both))

    return emit


@_intrinsic
def larger(_: Any, values: Any, least: Any) -> Any:
    emit = _lane_by_lane(lambda do, a, b: do.select(do.fcmp_ordered("<", a, b), b, a))
    return values(values, least), emit


@_intrinsic
def smaller(_: Any, values: Any, most: Any) -> Any:
    emit = _lane_by_lane(lambda do, a, b: do.select(do.fcmp_ordered(">", a, b), b, a))
    return values(values, most), emit


@_intrinsic
def where_positive(_: Any, tested: Any, values: Any) -> Any:
    def step(do: Any, a: Any, b: Any) -> Any:
        return do.select(do.fcmp_ordered(">", a, a.type(None)), b, a.type(None))

    return values(tested, values), _lane_by_lane(step)


def _overload(symbol: Any, step: Callable[..., Any]) -> None:
    """Give an operator its meaning for lanes."""

    def typer(_: Any) -> Any:
        return lambda a, b: next((each for each in (a, b) if isinstance(each, _Lanes)), None)

    extending.type_callable(symbol)(typer)
    for kinds in (_Lanes, _Lanes), (_Lanes, types.Number), (types.Number, _Lanes):
        extending.lower_builtin(symbol, *kinds)(_lane_by_lane(step))


_overload(operator.add, ir.IRBuilder.fadd)
_overload(operator.sub, ir.IRBuilder.fsub)
_overload(operator.mul, ir.IRBuilder.fmul)
_overload(operator.truediv, ir.IRBuilder.fdiv)
