"""Eight floats as one value inside a kernel, and fetching memory before it is needed.

Every hot loop runs over the labels, and 17 of them are too few for the compiler to vectorize by itself.
Rows are therefore padded to a multiple of LANES and handled a vector at a time.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from knowtag.compiled.jit import helper

LANES = 8
LINE = 16
"""The floats in a cache line. `load_line` gives them as one vector, which can be added to another and stored."""
_AHEAD = 16


@helper
def soon(items: np.ndarray, i: int) -> Any:
    """The item whose memory a loop that is now at `i` should prefetch."""
    return items[np.uint64(min(i + _AHEAD, len(items) - 1))]


def padded(count: int, lanes: int = LANES) -> int:
    return -(-count // lanes) * lanes


class _Vector(types.Type):
    def __init__(self, element: Any, lanes: int = LANES) -> None:
        self.element, self.lanes = element, lanes
        super().__init__(f"Vector({element}, {lanes})")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(manager.lookup(vector.element).get_value_type(), vector.lanes))


def _address(context: Any, builder: Any, signature: Any, arguments: Any, pointee: Any) -> Any:
    matrix = signature.args[0]
    index = [context.cast(builder, arguments[i], signature.args[i], types.intp) for i in (1, 2)[: matrix.ndim]]
    array = context.make_array(matrix)(context, builder, arguments[0])
    pointer = cgutils.get_item_pointer(context, builder, matrix, array, index)
    return builder.bitcast(pointer, pointee.as_pointer())


def _is_matrix(matrix: Any) -> bool:
    return matrix.ndim == 2 and matrix.layout == "C"


def _loading(lanes: int) -> Any:
    """An intrinsic for matrix[row, lane : lane + lanes]."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = context.get_value_type(signature.return_type)
        return builder.load(_address(context, builder, signature, arguments, vector), align=4)

    def load(_typing: Any, matrix: Any, row: Any, lane: Any) -> Any:
        return (_Vector(matrix.dtype, lanes)(matrix, row, lane), generate) if _is_matrix(matrix) else None

    return intrinsic(load)


def _store(_typing: Any, matrix: Any, row: Any, lane: Any, vector: Any) -> Any:
    """matrix[row, lane : lane + len(vector)] = vector"""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[3], _address(context, builder, signature, arguments, arguments[3].type), align=4)

    fits = _is_matrix(matrix) and vector.element == matrix.dtype
    return (types.void(matrix, row, lane, vector), generate) if fits else None


def _prefetch(_typing: Any, matrix: Any, row: Any, lane: Any) -> Any:
    """Start to bring matrix[row, lane], or vector[row], into the cache. An index out of bounds does no harm."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, signature, arguments, cgutils.int8_t)
        shape = ir.FunctionType(ir.VoidType(), [address.type, *[cgutils.int32_t] * 3])
        to_read_soon = map(cgutils.int32_t, (0, 3, 1))
        builder.call(
            cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0"), [address, *to_read_soon]
        )

    return types.void(matrix, row, lane), generate


def _splat(_typing: Any, number: Any) -> Any:
    """One number in every lane."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        empty = ir.Constant(context.get_value_type(signature.return_type), None)
        first = builder.insert_element(empty, arguments[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, empty, ir.Constant(ir.VectorType(ir.IntType(32), LANES), None))

    return _Vector(number)(number), generate


def _greater(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


def _maximum(_typing: Any, left: Any, right: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return _greater(builder, *arguments)

    return left(left, right), generate


def _at_least(_typing: Any, left: Any, right: Any) -> Any:
    """A number with a bit for each lane in which `left` is not below `right`."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered(">=", *arguments), ir.IntType(LANES))
        return builder.zext(bits, ir.IntType(64))

    return types.uint64(left, right), generate


def _llvm_function(name: str) -> Callable[..., Any]:
    """The code for a call of one of LLVM's own functions from vectors to a vector."""

    def generate(_context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        shape = ir.FunctionType(arguments[0].type, [argument.type for argument in arguments])
        whole_name = f"llvm.{name}.v{LANES}f{signature.return_type.element.bitwidth}"
        return builder.call(cgutils.get_or_insert_function(builder.module, shape, whole_name), arguments)

    return generate


def _sqrt(_typing: Any, vector: Any) -> Any:
    return vector(vector), _llvm_function("sqrt")


def _multiply_add(_typing: Any, left: Any, right: Any, addend: Any) -> Any:
    """left * right + addend, in one instruction where the processor has one."""
    return addend(left, right, addend), _llvm_function("fmuladd")


def _widen(_typing: Any, vector: Any) -> Any:
    """Single precision as double."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.fpext(arguments[0], context.get_value_type(signature.return_type))

    return _Vector(types.float64)(vector), generate


def _across_lanes(combine: Callable[[Any, Any, Any], Any]) -> Any:
    """An intrinsic that combines a vector's lanes into one number, by halves."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        vector, half = arguments[0], LANES // 2
        while half:
            swapped = ir.Constant(ir.VectorType(cgutils.int32_t, LANES), [lane ^ half for lane in range(LANES)])
            vector, half = combine(builder, vector, builder.shuffle_vector(vector, vector, swapped)), half // 2
        return builder.extract_element(vector, cgutils.int32_t(0))

    def across_lanes(_typing: Any, vector: Any) -> Any:
        return vector.element(vector), generate

    return intrinsic(across_lanes)


def _define(operation: Callable[..., Any], instruction: str) -> None:
    type_callable(operation)(
        lambda _: lambda left, right: left if isinstance(left, _Vector) and left == right else None
    )
    lower_builtin(operation, _Vector, _Vector)(lambda _c, builder, _s, values: getattr(builder, instruction)(*values))


load: Any = _loading(LANES)
load_line: Any = _loading(LINE)
store: Any = intrinsic(_store)
prefetch: Any = intrinsic(_prefetch)
splat: Any = intrinsic(_splat)
maximum: Any = intrinsic(_maximum)
at_least: Any = intrinsic(_at_least)
sqrt: Any = intrinsic(_sqrt)
multiply_add: Any = intrinsic(_multiply_add)
widen: Any = intrinsic(_widen)
lowest_bit: Any = trailing_zeros
lane_sum: Any = _across_lanes(lambda builder, left, right: builder.fadd(left, right))
lane_max: Any = _across_lanes(_greater)
_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
