import codecs
import os
import shutil

import pytest

from cudarig.build.checkout import Checkout
from cudarig.build.conventions import mends
from cudarig.build.source_fixes import Mender
from tests.support import run, snapshot
from tests.support.checkouts import write

USE = "int top() { return std::numeric_limits<int>::max(); }"
UNKNOWN = "error: \u2018numeric_limits\u2019 is not a member of \u2018std\u2019"
needs_gxx = pytest.mark.skipif(not shutil.which("g++"), reason="there is no g++")


def mend(root, log):
    warnings = []
    mender = Mender(Checkout(root, None), root / "build/out", warnings.append)
    return mender.apply(mender.edits_for(log)), mender.undo, warnings


def mended(root, text, log, name="a.cpp"):
    write(root, {name: text})
    mend(root, log)
    return (root / name).read_text()


@pytest.mark.parametrize(
    "log",
    [
        f"  a.cpp:1:25: {UNKNOWN}",
        "\x1b[1m../a.cpp:1:25: \x1b[31merror: \x1b[0mno member named 'numeric_limits' in namespace 'std'",  # noqa: E501
        '{root}/a.cpp(1): error: namespace "std" has no member "numeric_limits"',
        "2>.\\a.cpp(1,25): error C2039: 'numeric_limits': is not a member of 'std' [p.vcxproj]",
        "a.cpp(1) : 错误 C2039: “numeric_limits”: 不是“std”的成员",
    ],
)
def test_each_compilers_words_are_read(tmp_path, log):
    assert mended(tmp_path, USE, log.format(root=tmp_path)) == f"#include <limits>\n{USE}"


@pytest.mark.parametrize(
    "shape",
    [
        "// licence\n/* of\n two */\n@{use}",
        '#include <Python.h>\n#include "pch.h" /* first,\n always */\n@\n{use}',
        "#ifndef A_H\n#define A_H\n@{use}\n#endif  // A_H\n",
        "#pragma once\n@#ifdef _WIN32\n#include <io.h>\n#endif\n{use}",
        "@#ifndef NOMINMAX\n#define NOMINMAX\n#endif\n{use}",
        "@#if 0\n#include <limits>\n#endif\n// #include <limits>\n{use}",
        '#include <a>\n@extern "C" {{\n#include <b>\n}}\n{use}',
        "#include <a>\n@#define TWO \\\n  2\n{use}\n#include <limits>\n",
        "#include <a> // see x/*.h\n@{use}",
        "@/* a\n b */ {use}",
    ],
)
def test_the_include_goes_where_it_always_counts(tmp_path, shape):
    text = shape.format(use=USE)
    line = text[: text.index(USE)].count("\n") + 1
    after = mended(tmp_path, text.replace("@", ""), f"a.cpp:{line}:1: {UNKNOWN}")
    assert after == text.replace("@", "#include <limits>\n")


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        ("a.cpp", f"#include <limits>\n{USE}", UNKNOWN),
        ("a.cpp", "\nint x = min(1, 2);", "error: 'min' was not declared in this scope"),
        ("a.cpp", f"\n{USE}", "warning: 'numeric_limits' is not a member of 'std'"),
        ("a.cpp", "\nuint8_t x = y;", "error: 'y' was not declared in this scope"),
        ("a.cpp", "\nstd::uint8_t x = ;", "error: expected primary-expression before ';' token"),
        ("a.cpp", "", UNKNOWN),
        ("a.cpp", "\nf(n, 2L);", "error: no matching function for call to 'f(int&, long int)'"),
    ],
)
def test_other_errors_change_nothing(tmp_path, name, text, error):
    assert mended(tmp_path, text, f"{name}:2:1: {error}", name) == text
    assert not (tmp_path / ".cudarig").exists()


def test_c_gets_the_c_header(tmp_path):
    after = mended(tmp_path, "uint8_t x;", "a.c:1:1: error: unknown type name 'uint8_t'", "a.c")
    assert after == "#include <stdint.h>\nuint8_t x;"


@needs_gxx
def test_every_name_is_declared_by_its_header(tmp_path):
    for name, header in mends().headers.items():
        names = header.names
        uses = [f"int x{n} = sizeof({n});" if n.isupper() else f"using std::{n};" for n in names]
        uses = [use.replace("using std::this_", "using namespace std::this_") for use in uses]
        write(tmp_path, {f"{name}.cpp": "\n".join([f"#include <{name}>", *uses])})
    done = run("g++", "-std=c++11", "-fsyntax-only", *tmp_path.glob("*.cpp"))
    assert done.returncode == 0, done.stderr


@needs_gxx
@pytest.mark.parametrize(
    "text",
    [
        "struct E : std::logic_error { using logic_error::logic_error; };",
        "void f() { try {} catch (const std::out_of_range& e) {} }",
        "enum class Kind : uint8_t { one };",
        "void f(int a, std::int32_t b);",
        "struct A { explicit A(std::uint32_t b); };",
        "struct A { operator uint32_t() const; };",
        'void f() { throw new std::runtime_error(""); }',
        "#define TOP std::numeric_limits<int>::max()\nint top = TOP;",
        'using namespace std;\nvoid f() { throw runtime_error(""); }',
    ],
)
def test_what_gxx_refuses_compiles_afterwards(tmp_path, text):
    write(tmp_path, {"a.cpp": '#include "a.h"\n', "a.h": text})
    failed = run("g++", "-fsyntax-only", "a.cpp", cwd=tmp_path, env={"LANGUAGE": "en"})
    fixes, _, _ = mend(tmp_path, failed.stderr)
    assert [fix.file for fix in fixes] == ["a.h"]
    assert run("g++", "-fsyntax-only", "a.cpp", cwd=tmp_path).returncode == 0


NVCC = """a.cpp(2): error: no instance of function template "at::Div" matches the argument list
    argument types are: (int64_t, long)
a.cpp(2): error: no instance of overloaded function "std::min" matches the argument list
    argument types are: (<error-type>, long)"""
MSVC = """a.cpp(2,9): error C2672: 'std::min': no matching overloaded function found
a.cpp(2,9): error C2782: 'const _Ty &std::min(const _Ty &,const _Ty &)': template parameter '_Ty' is ambiguous
a.cpp(2,9): note: could be 'long'
a.cpp(2,9): note: or       '__int64'"""  # noqa: E501
GCC = "a.cpp:2:9: error: no matching function for call to 'min({}&, long {}int)'"


@pytest.mark.parametrize(
    ("log", "before", "after"),
    [
        (NVCC, "\nstd::min(Div(n, 512L), 4096l);", "\nstd::min(Div(n, <512>), <4096>);"),
        (MSVC, "x = std::min(n,\n 0x10L * 2); min(a, 1LL);", "x = std::min(n,\n <0x10> * 2); min(a, 1LL);"),  # noqa: E501
        (MSVC, '\nf(7L, min(n, labs(3L) + 5L), "6L"); // 8L', '\nf(7L, min(n, labs(3L) + <5>), "6L"); // 8L'),  # noqa: E501
        (MSVC, "\nmin(n, (long)k * sizeof(long));", "\nmin(n, (int64_t)k * sizeof(long));"),
        (MSVC, "min(k, 1L);\nmin(n, 2L + 1.5L + 3UL);", "min(k, 1L);\nmin(n, <2> + 1.5L + 3UL);"),
        (GCC.format("uint64_t", "unsigned "), "\nmin(n, 1UL);", "\nmin(n, static_cast<uint64_t>(1U));"),  # noqa: E501
        (GCC.format("uint64_t", ""), "\nmin(n, 1L);", "\nmin(n, 1L);"),
    ],
)  # fmt: skip
def test_only_the_longs_of_the_failing_call_are_widened(tmp_path, log, before, after):
    for number in ("512", "4096", "0x10", "5", "2"):
        after = after.replace(f"<{number}>", f"static_cast<int64_t>({number})")
    assert mended(tmp_path, before, log) == after


@pytest.mark.parametrize("tool", ["patch", "git"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_survive_and_the_patch_undoes_all(tmp_path, tool, ending):
    if not shutil.which(tool):
        pytest.skip(f"there is no {tool}")
    forms = {
        "plain.cpp": (b"", "utf-8"),
        "with space/模块.cpp": (codecs.BOM_UTF8, "utf-8"),
        'gbk "quoted".cpp': (b"", "gbk"),
        "le.cpp": (codecs.BOM_UTF16_LE, "utf-16-le"),
        "be.cpp": (codecs.BOM_UTF16_BE, "utf-16-be"),
    }

    def files(added):
        text = ending.join(["// 上限", "#include <cstdio>", *added, USE])
        return {name: mark + text.encode(code) for name, (mark, code) in forms.items()}

    write(tmp_path, files([]))
    (tmp_path / "plain.cpp").chmod(0o754)
    fixes, undo, _ = mend(tmp_path, "\n".join(f"{name}:3:1: {UNKNOWN}" for name in forms))
    assert {name: (tmp_path / name).read_bytes() for name in forms} == files(["#include <limits>"])
    assert (tmp_path / "plain.cpp").stat().st_mode & 0o777 == 0o754
    assert all("上限\n #include <cstdio>\n+#include <limits>\n" in fix.diff for fix in fixes)
    command = ["patch", "--binary", "-p1", "-i"] if tool == "patch" else ["git", "apply"]
    done = run(*command, undo, cwd=tmp_path, errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    assert {name: (tmp_path / name).read_bytes() for name in forms} == files([])


def test_nothing_outside_the_checkouts_own_files_is_touched(tmp_path):
    root, outside = tmp_path / "checkout", write(tmp_path / "outside", {"a.h": USE})
    foreign = ["env/include/a.h", "build/out/a.h"]
    write(
        root, {**dict.fromkeys(foreign, USE), "env/pyvenv.cfg": "", "build/out/CMakeCache.txt": ""}
    )
    (root / "link.h").symlink_to(outside / "a.h")
    (root / "folder").symlink_to(outside)
    before = snapshot(tmp_path)
    names = [*foreign, "link.h", "folder/a.h", "../outside/a.h", outside / "a.h"]
    fixes, undo, warnings = mend(root, "\n".join(f"{name}:1:1: {UNKNOWN}" for name in names))
    assert (fixes, undo, len(warnings)) == ([], None, 3)
    assert snapshot(tmp_path) == before
    os.link(outside / "a.h", root / "hard.h")
    assert mend(root, f"hard.h:1:1: {UNKNOWN}")[0]
    assert (outside / "a.h").read_text() == USE


def test_a_later_run_keeps_the_earlier_undo_patch(tmp_path):
    write(tmp_path, {"a.cpp": USE, "b.cpp": USE})
    first, second = (mend(tmp_path, f"{name}.cpp:1:1: {UNKNOWN}")[1] for name in "ab")
    assert "a/a.cpp" in first.read_text()
    assert "a/b.cpp" in second.read_text()


def test_a_member_of_an_unknown_template_is_no_name_of_its_own(tmp_path):
    log = f"a.cpp:1:25: {UNKNOWN}\na.cpp:1:46: error: '::max' has not been declared; did you mean 'std::max'?"  # noqa: E501
    assert mended(tmp_path, USE, log) == f"#include <limits>\n{USE}"


@pytest.mark.parametrize(("indent", "column"), [("", 4), ("", 1), ("\t", 12), ("\t", 5)])
def test_a_call_that_is_right_stays_beside_one_that_is_not(tmp_path, indent, column):
    log = f"a.cpp:1:{column}: error: no matching function for call to 'min(int64_t&, long int)'"
    after = mended(tmp_path, f"{indent}min(n, 2L) + min(k, 3L);", log)
    assert after == f"{indent}min(n, static_cast<int64_t>(2)) + min(k, 3L);"


def test_a_grammar_that_a_line_directive_names_is_only_reported(tmp_path):
    write(tmp_path, {"gram.y": f"%{{\n{USE}\n%}}\n"})
    fixes, undo, warnings = mend(tmp_path, f"gram.y:2:1: {UNKNOWN}")
    assert (fixes, undo) == ([], None)
    assert "generator" in warnings[0] and "<limits>" in warnings[0]


def test_a_header_that_does_not_help_is_added_only_once(tmp_path):
    write(tmp_path, {"a.in": USE})
    warnings, log = [], "a.in:1:1: error: 'uint8_t' does not name a type"
    mender = Mender(Checkout(tmp_path, None), tmp_path / "build", warnings.append)
    assert mender.apply(mender.edits_for(log))
    assert mender.edits_for(log) == []
    assert "the error stays" in warnings[0]
