"""The card inside a PNG. Only text chunks are read: image libraries decode the pixels to reach those that follow."""

import base64
import binascii
import struct
import zlib
from collections.abc import Iterator

from charbench.errors import UsageError
from charbench.personas.files.limits import MAX_FILE_BYTES
from charbench.personas.files.parsing import decoded, parse_json
from charbench.personas.files.places import at

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_KEYWORDS = (b"ccv3", b"chara")  # the first is preferred
_HEAD, _CHECKSUM = struct.Struct(">I4s"), 4


def card_in(image: bytes) -> object:
    if not image.startswith(_SIGNATURE):
        raise UsageError("It is not a PNG image. Export the card again, as PNG or JSON.")
    chunks = {keyword: (kind, body) for keyword, kind, body in _text_chunks(image) if keyword in _KEYWORDS}
    keyword = next((keyword for keyword in _KEYWORDS if keyword in chunks), None)
    if not keyword:
        raise UsageError("The image holds no card: editors and websites often strip it. Use the original, or its JSON.")
    with at(f"the {keyword.decode()} chunk"):
        try:
            content = base64.b64decode(_text(*chunks[keyword]) + b"==")
        except (binascii.Error, zlib.error) as error:
            raise UsageError("It is damaged. Export the card again.") from error
        return parse_json(decoded(content))


def _text_chunks(image: bytes) -> Iterator[tuple[bytes, bytes, bytes]]:
    offset, kind = len(_SIGNATURE), b""
    while kind != b"IEND" and offset + _HEAD.size <= len(image):
        length, kind = _HEAD.unpack_from(image, offset)
        start = offset + _HEAD.size
        offset = start + length + _CHECKSUM
        if offset > len(image):
            raise UsageError("The image is cut short. Download or export it again.")
        if kind in (b"tEXt", b"zTXt", b"iTXt"):
            keyword, _, body = image[start : start + length].partition(b"\0")
            yield keyword.lower(), kind, body


def _text(kind: bytes, body: bytes) -> bytes:
    if kind == b"tEXt":
        return body
    text = body[1:] if kind == b"zTXt" else body[2:].split(b"\0", 2)[-1]
    if kind == b"zTXt" or body.startswith(b"\1"):
        text = zlib.decompressobj().decompress(text, MAX_FILE_BYTES + 1)
    if len(text) > MAX_FILE_BYTES:
        raise UsageError(f"It unpacks to over the limit of {MAX_FILE_BYTES // 2**20} MiB. Shorten the card.")
    return text
