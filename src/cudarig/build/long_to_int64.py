"""Widens a long that meets a 64-bit integer in a call, where long has only 32 bits."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from cudarig.build.compiler_errors import Message
from cudarig.build.conventions import mends
from cudarig.build.source_text import Change, SourceText

_UNSIGNED_64 = re.compile(
    r"\b(?:uint64_t|size_t|long long unsigned|unsigned (?:long long|__int64))\b"
)
_SIGNED_64 = re.compile(r"\b(?:int64_t|ptrdiff_t|long long|__int64)\b")
_LONG = re.compile(r"(?<!long )\blong\b(?! long| double)")
_LITERAL = re.compile(
    r"(?<![\w.'])(0[xX][0-9a-fA-F']+|0[bB][01']+|[0-9][0-9']*)([uU]?[lL]|[lL][uU])(?![\w.])"
)
_CAST = re.compile(r"(?:(?<=\()|(?<=static_cast<))\s*long(?: int)?\s*(?=[)>])|\blong(?=\s*[({])")
_NESTED_CALL = re.compile(r"\b(?!long\b|static_cast\b)\w+\s*(?:<[\w\s:,]*>\s*)?\(")
_REACH = 4000  # How far from the named line a call may start.


def widenings(source: SourceText, errors: Sequence[Message]) -> Iterator[Change]:
    """For the errors of one line. 512LL would be no cure: on Linux, int64_t is long."""
    failed = [e for e in errors if any(re.search(p, e.text) for p in mends().deduction)]
    said = [text for error in failed for text in (error.text, *error.notes)]
    types = "\n".join(text for text in said if '"' in text or "argument types" in text)
    if not _LONG.search(types):
        return
    widths = {
        False: _SIGNED_64.search(_UNSIGNED_64.sub("", types)),
        True: _UNSIGNED_64.search(types),
    }
    for error in failed:
        for start, end in _arguments(source, error):
            code = _without_nested_calls(source.code[start:end])
            for found in _LITERAL.finditer(code):
                if widths[unsigned := "u" in found[2].lower()]:
                    digits = found[1] + "U" * unsigned
                    text = f"static_cast<{'u' * unsigned}int64_t>({digits})"
                    yield Change(start + found.start(), start + found.end(), text)
            for found in _CAST.finditer(code) if widths[False] else ():
                if not re.search(r"(?:unsigned|long)\s+$|sizeof\s*\($", code[: found.start()]):
                    yield Change(start + found.start(), start + found.end(), "int64_t")


def _arguments(source: SourceText, error: Message) -> Iterator[tuple[int, int]]:
    """Of the callee's calls that touch the line: compilers differ in which line they name."""
    quoted = re.search(r'"([^"(]*)', error.text)
    words = re.findall(r"\w+", re.sub(r"<.*>", "", quoted[1])) if quoted else []
    if not words:
        return
    start, end = source.lines[error.line - 1]
    call = re.compile(rf"\b{words[-1]}\s*\)?\s*(?:<[\w\s:,]*>\s*)?\(")
    calls = list(call.finditer(source.code, max(0, start - _REACH), end + _REACH))
    # Another call on the line may be right as it is. gcc points at the bracket, clang at the name.
    named = [
        found
        for found in calls
        if start <= found.start() < end
        and any(
            error.column in _columns(source, start, at) for at in (found.start(), found.end() - 1)
        )
    ]
    for found in named or calls:
        if found.start() < end and (closing := _closing(source.code, found.end())) >= start:
            yield found.end(), closing


def _columns(source: SourceText, start: int, offset: int) -> tuple[int, int]:
    """gcc counts a tab up to its stop from version 11 on."""
    before = source.text[start:offset]
    return len(before) + 1, len(before.expandtabs()) + 1


def _without_nested_calls(code: str) -> str:
    """Their arguments have types of their own, which may be right as they are."""
    while found := _NESTED_CALL.search(code):
        end = _closing(code, found.end()) + 1 or len(code)
        code = code[: found.start()] + " " * (end - found.start()) + code[end:]
    return code


def _closing(code: str, start: int) -> int:
    depth = 1
    for found in re.compile(r"[()]").finditer(code, start):
        depth += 1 if found[0] == "(" else -1
        if depth == 0:
            return found.start()
    return -1
