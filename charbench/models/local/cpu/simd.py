"""The vector operations that numba cannot write by itself, as LLVM code. They take raw addresses and check nothing.

Only the 8-bit product is particular to x86. LLVM turns the others into AVX-512, AVX2 or NEON.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import carray, njit, types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import intrinsic

_FLOAT, _BYTE, _SHORT, _INT = ir.FloatType(), ir.IntType(8), ir.IntType(16), ir.IntType(32)
_FLOATS = {2: ir.HalfType(), 4: _FLOAT}  # by their size in bytes
_CACHE_LINE = 64
_SERIES = tuple(np.float32(math.log(2) ** power / math.factorial(power)) for power in range(7))  # of 2 ** x
HADAMARD_BLOCK = 64
ZEROS = np.zeros(64, np.float32)  # a row of the widest tile; numba compiles it in as a constant


@dataclass(frozen=True)
class Processor:
    has_avx2: bool
    has_avx512: bool
    has_vnni: bool  # in vectors of its full width

    @property
    def tile_rows(self) -> int:
        """With `tile_width`, the most sums that its vector registers hold beside the factors."""
        return 5 if self.has_avx2 and not (self.has_avx512 or self.has_vnni) else 6

    @property
    def tile_width(self) -> int:
        return 64 if self.has_avx512 else 16


@cache
def this_processor() -> Processor:
    features = set(cpu_target.target_context.codegen().magic_tuple()[2].split(","))
    has_avx512 = "+avx512bw" in features
    has_vnni = ("+avx512vnni" if has_avx512 else "+avxvnni") in features
    return Processor({"+avx2", "+f16c"} <= features, has_avx512, has_vnni)


def float_tile(most_rows: int, width: int, item_size: int) -> Any:
    """A `_tile` product in float32, where `b` is stored as floats of `item_size` bytes."""
    floats = ir.VectorType(_FLOAT, width)

    def multiply_add(builder: Any, total: Any, left: Any, right: Any) -> Any:
        product = builder.fmul(left, builder.fpext(right, floats), flags=["contract"])
        return builder.fadd(total, product, flags=["contract"])

    return _tile(most_rows, floats, ir.VectorType(_FLOATS[item_size], width), 1, width * item_size, multiply_add)


def int8_tile(processor: Processor) -> Any:
    """A `_tile` product into int32 sums. An item of `a` is four unsigned bytes, and one of `b` is four signed ones."""
    lanes = 16 if processor.has_avx512 else 8
    ints, shorts, chars = (ir.VectorType(kind, lanes * 32 // kind.width) for kind in (_INT, _SHORT, _BYTE))

    def with_vnni(builder: Any, total: Any, left: Any, right: Any) -> Any:
        return _call(builder, f"llvm.x86.avx512.vpdpbusd.{32 * lanes}", ints, total, left, right)

    def without_vnni(builder: Any, total: Any, left: Any, right: Any) -> Any:
        """Adds each pair of products in 16 bits, and clips a sum that does not fit."""
        first, second = (
            ("avx512.pmaddubs.w.512", "avx512.pmaddw.d.512") if lanes == 16 else ("avx2.pmadd.ub.sw", "avx2.pmadd.wd")
        )
        pairs = _call(builder, f"llvm.x86.{first}", shorts, builder.bitcast(left, chars), builder.bitcast(right, chars))
        return builder.add(total, _call(builder, f"llvm.x86.{second}", ints, pairs, shorts(1)))

    width = processor.tile_width
    multiply_add = with_vnni if processor.has_vnni else without_vnni
    return _tile(processor.tile_rows, ints, ints, width // lanes, 4 * width, multiply_add)


def _tile(
    most_rows: int, summed: Any, stored: Any, vectors: int, row_bytes: int, multiply_add: Callable[..., Any]
) -> Any:
    """Makes `add(c, start, a, b, coming, rows, depth)`, which sets c[:rows] = start + a[:rows, :depth] @ b[:depth].

    Each matrix is a pair: its address, and the bytes from one row to the next, which are 0 to repeat a row. A row of
    `c` or `start` is so many `vectors` of the type `summed`, and a row of `b` as many of the type `stored`. `coming`
    is memory that a later call will need: a row of it is prefetched with each row of `b`.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        c, start, a, b, coming = (cgutils.unpack_tuple(builder, matrix) for matrix in arguments[:5])
        rows, depth = arguments[5:]
        whole = rows.type

        def at(matrix: Any, row: Any, column: Any, kind: Any) -> Any:
            address = builder.add(matrix[0], builder.mul(matrix[1], row))
            return builder.gep(builder.inttoptr(address, kind.as_pointer()), [column])

        lines = max(1, row_bytes // _CACHE_LINE)
        gaps = [builder.udiv(builder.mul(coming[1], whole(line)), whole(lines)) for line in range(lines)]
        for count in range(1, most_rows + 1):
            with builder.if_then(builder.icmp_signed("==", rows, whole(count))):
                cells = [(row, column) for row in range(count) for column in range(vectors)]
                firsts = [builder.load(at(start, whole(row), whole(column), summed), align=1) for row, column in cells]
                sums = dict(zip(cells, [cgutils.alloca_once_value(builder, first) for first in firsts], strict=True))
                with cgutils.for_range(builder, depth) as loop:
                    for gap in gaps:  # for reading, into the second-level cache, as data
                        _call(
                            builder,
                            "llvm.prefetch.p0",
                            ir.VoidType(),
                            at(coming, loop.index, gap, _BYTE),
                            *map(_INT, (0, 2, 1)),
                        )
                    for row, column in cells:
                        left = _broadcast(builder, builder.load(at(a, whole(row), loop.index, summed.element)), summed)
                        right = builder.load(at(b, loop.index, whole(column), stored), align=1)
                        total = sums[row, column]
                        builder.store(multiply_add(builder, builder.load(total), left, right), total)
                for (row, column), total in sums.items():
                    builder.store(builder.load(total), at(c, whole(row), whole(column), summed), align=1)

    signature = types.void(*[types.UniTuple(types.intp, 2)] * 5, types.intp, types.intp)
    return intrinsic(lambda typing_context, c, start, a, b, coming, rows, depth: (signature, emit))


def scaled_copy(count: int, item_size: int = 4) -> Any:
    """Makes `copy(target, source, factor)`, which stores so many float32s, times the factor, as floats of that size.

    numba has no 16-bit floats, and it unrolls a short loop of known length into one instruction for each number.
    """
    floats, stored = ir.VectorType(_FLOAT, count), ir.VectorType(_FLOATS[item_size], count)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        target, source, factor = arguments
        numbers = builder.load(builder.inttoptr(source, floats.as_pointer()), align=1)
        scaled = builder.fptrunc(builder.fmul(numbers, _broadcast(builder, factor, floats)), stored)
        builder.store(scaled, builder.inttoptr(target, stored.as_pointer()), align=1)

    signature = types.void(types.intp, types.intp, types.float32)
    return intrinsic(lambda typing_context, target, source, factor: (signature, emit))


def softmax_weights(count: int, width: int) -> Any:
    """Makes `weigh(address, peak)`, which turns so many float32 scores into 2 ** (score - highest), in place.

    It returns the highest of the scores and `peak`, and the sum of the weights. numba would find that highest one
    number at a time.
    """
    floats, ints = ir.VectorType(_FLOAT, width), ir.VectorType(_INT, width)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.inttoptr(arguments[0], floats.as_pointer())
        places = [builder.gep(first, [_INT(at)]) for at in range(count // width)]
        highest = _broadcast(builder, arguments[1], floats)
        for scores in (builder.load(place, align=1) for place in places):
            highest = builder.select(builder.fcmp_ordered(">", scores, highest), scores, highest)
        peak = _call(builder, f"llvm.vector.reduce.fmax.v{width}f32", _FLOAT, highest)
        peak.fastmath.add("fast")
        total = floats(0.0)
        for place in places:
            exponent = builder.fsub(builder.load(place, align=1), _broadcast(builder, peak, floats))
            whole = _call(builder, f"llvm.rint.v{width}f32", floats, exponent)
            rest, series = builder.fsub(exponent, whole), floats(float(_SERIES[-1]))
            for factor in _SERIES[-2::-1]:
                series = _call(builder, f"llvm.fmuladd.v{width}f32", floats, series, rest, floats(float(factor)))
            power = builder.bitcast(builder.shl(builder.add(builder.fptosi(whole, ints), ints(127)), ints(23)), floats)
            power = builder.select(builder.fcmp_ordered("<", whole, floats(-100.0)), floats(0.0), power)
            builder.store(weights := builder.fmul(power, series), place, align=1)
            total = builder.fadd(total, weights)
        summed = _call(builder, f"llvm.vector.reduce.fadd.v{width}f32", _FLOAT, _FLOAT(0.0), total)
        summed.fastmath.add("fast")
        return context.make_tuple(builder, signature.return_type, [peak, summed])

    signature = types.UniTuple(types.float32, 2)(types.intp, types.float32)
    return intrinsic(lambda typing_context, address, peak: (signature, emit))


@intrinsic  # type: ignore[untyped-decorator]
def hadamard_transform(typing_context: Any, target: Any, source: Any) -> Any:
    """Of HADAMARD_BLOCK float32s, unscaled."""
    floats, places = ir.VectorType(_FLOAT, HADAMARD_BLOCK), ir.VectorType(_INT, HADAMARD_BLOCK)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        target, source = (builder.inttoptr(address, floats.as_pointer()) for address in arguments)
        block = builder.load(source, align=1)
        for bit in (1 << power for power in range(HADAMARD_BLOCK.bit_length() - 1)):
            partners = builder.shuffle_vector(block, block, places([at ^ bit for at in range(HADAMARD_BLOCK)]))
            signs = floats([-1.0 if at & bit else 1.0 for at in range(HADAMARD_BLOCK)])
            block = builder.fadd(partners, builder.fmul(block, signs))
        builder.store(block, target, align=1)

    return types.void(types.intp, types.intp), emit


@intrinsic  # type: ignore[untyped-decorator]
def pointer(typing_context: Any, address: Any) -> Any:
    """For `numba.carray`."""
    return types.voidptr(types.intp), lambda context, builder, signature, arguments: builder.inttoptr(
        arguments[0], cgutils.voidptr_t
    )


@intrinsic  # type: ignore[untyped-decorator]
def take_next(typing_context: Any, address: Any) -> Any:
    """Adds 1 to an int64 that threads share, and returns what it was."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        one = ir.IntType(64)(1)
        return builder.atomic_rmw("add", builder.inttoptr(arguments[0], one.type.as_pointer()), one, "monotonic")

    return types.int64(types.intp), emit


@njit  # type: ignore[untyped-decorator]
def floats_at(address: int, count: int) -> Any:
    return carray(pointer(address), count, np.float32)


@njit  # type: ignore[untyped-decorator]
def bytes_at(address: int, count: int) -> Any:
    return carray(pointer(address), count, np.uint8)


@njit(fastmath=True, inline="always")  # type: ignore[untyped-decorator]
def exp2(exponent: Any) -> Any:
    """For exponents up to 0. Unlike numpy's, it is compiled into vector instructions."""
    whole = np.rint(exponent)
    x, (c0, c1, c2, c3, c4, c5, c6) = exponent - whole, _SERIES
    power = np.int32(0 if whole < -100 else (np.int32(whole) + 127) << 23).view(np.float32)
    return power * (c0 + x * (c1 + x * (c2 + x * (c3 + x * (c4 + x * (c5 + x * c6))))))


def _broadcast(builder: Any, number: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(ir.Undefined), number, _INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, vector.count)(None))


def _call(builder: Any, name: str, returned: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(returned, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)
