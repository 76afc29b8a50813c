"""Decompressing a bzip2 file from the middle.

Blocks are independent, but start at any bit. Each is found by its 48-bit mark, and wrapped as a stream of its own.
"""

import bz2
from collections.abc import Iterator
from typing import IO

_BLOCK, _END = 0x314159265359, 0x177245385090
_HEADER_BITS, _MARK_BITS, _CRC_BITS = 32, 48, 32
_WINDOW = 1 << 22
_MAX_BLOCK_BITS = 8 * 2_000_000  # A block holds 900 kB before it is compressed.
_BETWEEN_STREAMS = _MARK_BITS + _CRC_BITS + 7 + _HEADER_BITS  # The end of one, its padding and the next one's header.


def _bits(data: bytes, start: int, end: int) -> int:
    """The bits from offset `start` up to `end`, as a number."""
    return int.from_bytes(data[start // 8 : -(-end // 8)]) >> (-end % 8) & ((1 << end - start) - 1)


def _read(file: IO[bytes], start: int, size: int) -> bytes:
    file.seek(start)
    return file.read(size)


def _marks(file: IO[bytes], start: int) -> Iterator[tuple[int, int]]:
    """The bit offset and value of each mark that starts in this byte or a later one."""
    while len(window := _read(file, start, _WINDOW + 6)) >= 6:
        found = []
        for mark in (_BLOCK, _END):
            for shift in range(8):
                # A mark that starts `shift` bits into a byte fills the next five bytes, which can be searched for.
                whole_bytes = (mark << 8 - shift).to_bytes(7)[1:6]
                at = window.find(whole_bytes, 1)
                while 0 < at <= _WINDOW:
                    bit = 8 * (at - 1) + shift
                    if _bits(window, bit, bit + _MARK_BITS) == mark:
                        found.append((8 * start + bit, mark))
                    at = window.find(whole_bytes, at + 1)
        yield from sorted(found)
        start += _WINDOW


def _decompress(file: IO[bytes], start: int, end: int) -> bytes:
    """Decompress the block between two bit offsets, by giving it a header, an end mark and a checksum."""
    size, data = end - start, _read(file, start // 8, (end - start) // 8 + 2)
    block = _bits(data, start % 8, start % 8 + size)
    # The checksum of a stream with one block is that block's, which follows its mark.
    checksum = _bits(data, start % 8 + _MARK_BITS, start % 8 + _MARK_BITS + _CRC_BITS)
    stream = (block << _MARK_BITS | _END) << _CRC_BITS | checksum
    size += _MARK_BITS + _CRC_BITS
    return bz2.decompress(b"BZh9" + (stream << -size % 8).to_bytes(-(-size // 8)))


def read_blocks(file: IO[bytes], start: int = 0) -> Iterator[tuple[int, bytes]]:
    """The byte offset and content of each block from `start` on. Raises OSError or EOFError for a damaged file."""
    marks = _marks(file, start)
    begin, mark = next(marks, (0, None))
    if start == 0 and begin != _HEADER_BITS:
        raise OSError("no bzip2 block follows the header")
    for end, following in marks:
        if mark == _BLOCK:
            try:
                content = _decompress(file, begin, end)
            except (OSError, ValueError):
                if end - begin < _MAX_BLOCK_BITS:
                    continue  # Compressed data may hold a mark by chance.
                raise OSError(f"the block at byte {begin // 8} cannot be decompressed") from None
            yield begin // 8, content
        elif end - begin > _BETWEEN_STREAMS:
            raise OSError(f"no block follows the stream that ends at byte {begin // 8}")
        begin, mark = end, following
    if mark == _BLOCK:
        raise EOFError(f"the block at byte {begin // 8} is broken")
