"""Adds the standard header that declares a name the compiler did not know."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePath

from cudarig.build.compiler_errors import Message
from cudarig.build.conventions import mends
from cudarig.build.source_text import Change, SourceText

_DIRECTIVE = re.compile(r"\s*#\s*(\w*)\s*(.*)", re.DOTALL)


def missing_includes(source: SourceText, error: Message) -> Iterator[tuple[str, str, Change]]:
    """Each as the C++ header's name, the line to add and the change that adds it."""
    start, end = source.lines[error.line - 1]
    line, names = source.code[start:end], []
    if any(re.search(pattern, error.text) for pattern in mends().undeclared):
        names = re.findall(r'"(?:std)?(?:::)?(\w+)"', error.text.partition("; did you mean")[0])
        # In `numeric_limits<T>::max`, a parser that has lost its way takes max for a name too.
        names = [name for name in names if not re.search(rf">\s*::\s*{name}\b", line)]
    for pattern, place in mends().unparsed.items():
        names += re.findall(place, line) if re.search(pattern, error.text) else []
    for name, header in mends().headers.items():
        known = [word for word in names if word in header.names]
        in_std = any(_is_of_std(word, source, line, error) for word in known)
        if not (in_std or (known and header.in_c)):
            continue
        wanted = header.in_c if header.in_c and not in_std and _is_c(source, error) else name
        offset, present = _place(source, start)
        if wanted not in present:
            ending = source.line_end_near(offset)
            text = f"#include <{wanted}>"
            yield name, text, Change(offset, offset, text + ending)


def _is_of_std(name: str, source: SourceText, line: str, error: Message) -> bool:
    """A bare `min` or `array` may as well be the user's own slip."""
    if re.search(rf"\bstd\s*::\s*{name}\b", line) or '"std' in error.text:
        return True
    return bool(re.search(r"\busing\s+namespace\s+std\b", source.code))


def _is_c(source: SourceText, error: Message) -> bool:
    suffix = PurePath(error.path).suffix
    advised = any(re.search(r'is defined in header "<\w+\.h>"', note) for note in error.notes)
    return suffix == ".c" or advised or (suffix == ".h" and "__cplusplus" in source.code)


def _place(source: SourceText, before: int) -> tuple[int, set[str]]:
    """After the opening includes, since Python.h and precompiled headers must come first.

    It is inside an include guard, and outside any other condition, namespace or extern "C".
    Also gives the headers that are included there.
    """
    directives = list(_opening_directives(source, before))
    offset = directives[0][0] if directives else _first_code(source)
    present, depth = set(), 0
    for index, (_, end, word, rest) in enumerate(directives):
        following = directives[index + 1][2:] if index + 1 < len(directives) else ()
        guard = (word, following) == ("ifndef", ("define", rest)) and _spans_file(source, end)
        if guard and depth == 0:
            offset = directives[index + 1][1]
        elif word.startswith("if") or word == "endif":
            depth += -1 if word == "endif" else 1
        elif depth == 0 and (word == "include" or (word, rest) == ("pragma", "once")):
            offset = end
            present.add(rest.strip("<>"))
    return offset, present


def _opening_directives(source: SourceText, before: int) -> Iterator[tuple[int, int, str, str]]:
    begun = None
    for start, end in source.lines:
        begun = start if begun is None else begun
        text = source.code[begun:end]
        if end > before:
            return
        if text.rstrip().endswith("\\") or _is_in_comment(source, end):
            continue
        if directive := _DIRECTIVE.match(text):
            yield begun, end, directive[1], directive[2].strip()
        elif text.strip():
            return
        begun = None


def _is_in_comment(source: SourceText, offset: int) -> bool:
    opened = source.text.rfind("/*", 0, offset)
    line_start = source.text.rfind("\n", 0, max(opened, 0)) + 1
    real = opened >= 0 and "//" not in source.text[line_start:opened]
    return real and "*/" not in source.text[opened:offset]


def _spans_file(source: SourceText, start: int) -> bool:
    """`#ifndef NOMINMAX` opens just as a guard does, but soon closes."""
    depth = 1
    for found in re.finditer(r"(?m)^[ \t]*#[ \t]*(if|endif)", source.code[start:]):
        depth += 1 if found[1] == "if" else -1
        if depth == 0:
            return not source.code[start + found.end() :].strip()
    return False


def _first_code(source: SourceText) -> int:
    """The start of a line, below a licence's comment."""
    first = len(source.code) - len(source.code.lstrip())
    starts = [start for start, _ in source.lines if start <= first]
    return next(start for start in reversed(starts) if not _is_in_comment(source, start))
