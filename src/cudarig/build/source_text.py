"""A source file as text that turns back into the very same bytes, in any encoding."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass
from functools import cached_property

from cudarig.diagnose.catalogue import builtin_catalogue
from cudarig.diagnose.log_chunks import utf8_chunks
from cudarig.files.text import BOM, lossless_encoding_of

_LINE_END = re.compile(r"\r\n|\r|\n")
_NOT_CODE = re.compile(
    r"""//(?:\\\r?\n|[^\r\n])*|/\*.*?\*/|\bR"(\w{0,16})\(.*?\)\1"|"(?:\\.|[^"\\\r\n])*"
    |(?<!\w)'(?:\\.|[^'\\\r\n])*'""",
    re.DOTALL | re.VERBOSE | re.ASCII,
)


@dataclass(frozen=True, order=True)
class Change:
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class SourceText:
    """Only ASCII is ever added, so UTF-8 and every code page are read a byte at a time."""

    text: str
    encoding: str
    mark: bytes

    @classmethod
    def decode(cls, raw: bytes) -> SourceText:
        """Raises UnicodeError for a wide file that is cut short."""
        encoding = lossless_encoding_of(raw)
        mark = BOM.encode(encoding) if raw.startswith(BOM.encode(encoding)) else b""
        encoding = "latin-1" if encoding == "utf-8" else encoding
        return cls(raw[len(mark) :].decode(encoding, "surrogatepass"), encoding, mark)

    def encode(self) -> bytes:
        return self.mark + self.text.encode(self.encoding, "surrogatepass")

    def changed(self, changes: list[Change]) -> SourceText:
        text = self.text
        for change in sorted(set(changes), reverse=True):
            text = text[: change.start] + change.text + text[change.end :]
        return SourceText(text, self.encoding, self.mark)

    @cached_property
    def code(self) -> str:
        """The text with its comments and strings blanked, at the same offsets."""
        return _NOT_CODE.sub(lambda found: re.sub(r"[^\r\n]", " ", found[0]), self.text)

    @cached_property
    def lines(self) -> list[tuple[int, int]]:
        """Where each starts and ends, with its line end."""
        ends = [found.end() for found in _LINE_END.finditer(self.text)]
        return list(zip([0, *ends], [*ends, len(self.text)], strict=True))

    def line_end_near(self, offset: int) -> str:
        found = _LINE_END.search(self.text, max(0, offset - 2)) or _LINE_END.search(self.text)
        return found[0] if found else "\n"

    def readable_lines(self) -> list[str]:
        text = self.text
        if self.encoding == "latin-1":
            pages = builtin_catalogue().reading.code_pages
            chunks = utf8_chunks(io.BytesIO(text.encode("latin-1")), pages)
            text = b"".join(chunks).decode(errors="replace")
        text = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", "?", text)
        return _LINE_END.split(text.rstrip("\r\n"))
