import io
import random
import tracemalloc

import pytest

from cudarig.diagnose import diagnose_stream, diagnose_text, log_chunks

HEADER = "plugin.h:6:10: fatal error: NvInfer.h: No such file or directory"
CHINESE = "utils.hpp:9:20: 错误：“numeric_limits”不是“std”的成员"  # noqa: RUF001


def read(content: bytes):
    return diagnose_stream(io.BytesIO(content))


def located(diagnosis):
    return [(cause.id, cause.line_number, cause.line) for cause in diagnosis.causes]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_encoding_and_line_end_reads_the_same(encoding, newline):
    found = read(f"running build_ext{newline}{CHINESE}{newline}".encode(encoding))
    assert located(found) == [("missing-limits-include", 2, CHINESE)]


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("a.cpp(3): error C2065: “x”: 未声明的标识符", "gbk"),
        ("a.cpp(3): error C1083: include ファイルを開けません", "cp932"),
        ("a.cpp(3): error C1083: 無法開啟包含檔案", "cp950"),
        ("a.cpp(3): error C1083: 포함 파일을 열 수 없습니다", "cp949"),
        ("a.cpp(3): error C1083: Не удается открыть файл", "cp866"),  # noqa: RUF001
        ("a.cpp(3): error C1083: Datei kann nicht geöffnet werden", "cp850"),
        ("a.cpp(3): error C2065: 'x' : identificateur non déclaré", "cp1252"),
    ],
)
def test_msvc_is_read_in_its_code_page(line, encoding):
    assert read(f"a.cpp\n{line}\n".encode(encoding)).first_error == line


def test_one_log_may_mix_encodings():
    legacy = "正在创建库文件\n".encode("gbk")
    assert located(read(legacy + CHINESE.encode()))[0][1:] == (2, CHINESE)
    appended = b"running build_ext\n" * 500 + HEADER.encode("utf-16-le")
    assert located(read(appended))[0][1:] == (501, HEADER)


@pytest.mark.parametrize(
    "margin", ["2024-05-06T07:08:09.1234567Z ", "[07:08:09] ", "#12 3.456 ", "2>", "[rank0]: "]
)
def test_margins_and_colours_inside_a_wrapped_message_are_dropped(margin):
    lines = ["RuntimeError: \x1b[1;31mNinja\x1b[0m\x1b[K is required to lo", "ad C++ extensions"]
    found = diagnose_text("".join(f"{margin}{line}\n" for line in lines))
    assert located(found) == [("ninja-not-installed", 1, "RuntimeError: Ninja is required to lo")]


def test_control_characters_never_come_out():
    found = diagnose_text("ValueError: a\x1b]0;title\x07b\x08\x9b2J\u202ec\x1bd\x7f")
    assert found.first_error == "ValueError: ab2Jcd"


def test_a_sign_is_found_wherever_the_chunks_are_cut(monkeypatch):
    monkeypatch.setattr(log_chunks, "CHUNK_BYTES", 40_000)
    sign = "File setup.py, line 3\nModuleNotFoundError: No module\nnamed 'torch'\n"
    for before in [*range(4402, 4412), 3400, 3700, 4000, 8000]:
        found = diagnose_text("step done\n" * before + sign + "step done\n" * 5000)
        assert [(c.id, c.line_number) for c in found.causes] == [
            ("build-cannot-see-torch", before + 2)
        ]
        assert found.first_error_line_number == before + 2


def test_a_huge_line_is_streamed_and_shown_around_its_error(monkeypatch):
    monkeypatch.setattr(log_chunks, "CHUNK_BYTES", 40_000)
    stream = io.BytesIO(b"x" * 1_500_000 + HEADER.encode() + b"y" * 1_500_000)
    diagnose_text(HEADER)
    tracemalloc.start()
    (cause,) = diagnose_stream(stream).causes
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (cause.line_number, HEADER in cause.line, len(cause.line) < 700) == (1, True, True)
    assert peak < 2_000_000


@pytest.mark.parametrize("start", [b"", b"\xff\xfe", b"\xff\xfe\0\0", b"error: "])
def test_bytes_that_are_no_text_give_no_cause(start):
    assert read(start).causes == read(start + random.Random(0).randbytes(50_001)).causes == ()
