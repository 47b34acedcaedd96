"""Each fault is made with real shared libraries, and each fix is run."""

import pytest

from tests.support import run
from tests.support.boxes import library, write

pytestmark = pytest.mark.thorough


def versioned(folder, soname, release, code=""):
    real = library(folder / f"{soname}.{release}", code, soname=soname)
    (folder / soname).symlink_to(real.name)
    return folder / soname


def header(path, version):
    names = ("MAJOR", "MINOR", "PATCHLEVEL")
    lines = (f"#define CUDNN_{n} {v}\n" for n, v in zip(names, version.split("."), strict=True))
    return write(path, "".join(lines))


def test_a_library_on_disk_but_not_on_the_path(box):
    needed = library(box.home / "Downloads/TensorRT-8.6/lib/libnvinfer.so.8")
    box.tensorrt(needed)
    fix = box.cured("library-nvinfer", "fail", "not on the loader's path", str(needed))["fix"]
    broken = box.verify()["tensorrt-import"]
    assert (broken["status"], broken["fix"]) == ("fail", fix)
    assert box.verify(after=fix)["tensorrt-import"]["status"] == "pass"


def test_a_missing_library_names_the_version_that_is_there(box):
    needed = library(box.home / "libcudnn.so.7")
    box.tensorrt(needed)
    needed.unlink()
    other = library(box.site / "nvidia/cudnn/lib/libcudnn.so.9")
    box.torch()
    found = box.verify("--quick")["library-cudnn"]
    assert (found["status"], found["summary"]) == (
        "fail",
        "tensorrt needs libcudnn.so.7, which is missing",
    )
    assert str(other) in found["evidence"]
    assert "'nvidia-cudnn-cu11==7.*'" in found["fix"]


def test_a_missing_library_is_fetched_for_the_cuda_of_what_needs_it(box, tmp_path):
    box.torch("2.1.2+cu121", "12.1")
    box.tensorrt(library(tmp_path / "libcufft.so.10"), library(tmp_path / "libcublas.so.11"))
    assert "nvidia-cufft-cu11" in box.verify("--quick")["library-other"]["fix"]


def test_a_library_that_lost_its_link(box):
    link = versioned(box.home / "cuda/lib64", "libcublas.so.11", "5.1")
    box.tensorrt(link)
    link.unlink()
    box.cured("library-cublas", "fail", "libcublas.so.11.5.1")


def test_an_old_library_that_shadows_a_later_one(box):
    old = versioned(box.home / "old", "libcudnn.so.8", "0.5")
    new = versioned(box.home / "new", "libcudnn.so.8", "9.7")
    box.tensorrt(new)
    box.variables["LD_LIBRARY_PATH"] = f"{old.parent}:{new.parent}"
    fix = box.cured("library-cudnn", "warn", f"{old} shadows {new}")["fix"]
    assert box.verify("--quick", after=fix)["library-cudnn"]["summary"].endswith(".8.9.7")


def test_the_loader_decides_between_a_packages_own_copy_and_the_path(box):
    own = library(box.site / "nvidia/cuda_runtime/lib/libcudart.so.11.0")
    other = versioned(box.home / "cuda/lib64", "libcudart.so.11.0", "221")
    box.tensorrt()
    box.variables["LD_LIBRARY_PATH"] = other.parent

    def link(tags):
        flags = [f"-Wl,--{tags}-new-dtags,-rpath,$ORIGIN/../nvidia/cuda_runtime/lib"]
        library(box.site / "tensorrt/tensorrt.so", needs=[own], flags=flags)

    link("disable")  # RPATH comes before LD_LIBRARY_PATH, and RUNPATH after it.
    found = box.verify("--quick")["library-cudart"]
    assert (found["status"], found["summary"]) == ("pass", f"{own.name} is {own}")
    link("enable")
    box.cured("library-cudart", "warn", f"{other} shadows {own}")


def test_stubs_on_the_path(box):
    stub = library(box.home / "cuda/lib64/stubs/libcuda.so.1", "int cuInit() { return 34; }")
    box.variables["LD_LIBRARY_PATH"] = stub.parent
    write(box.home / ".bashrc", 'export LD_LIBRARY_PATH="$HOME/cuda/lib64/stubs:/usr/lib"\n')
    box.cured("stubs", "fail", str(stub), ".bashrc:1")
    assert (box.home / ".bashrc").read_text() == 'export LD_LIBRARY_PATH="/usr/lib"\n'


@pytest.mark.parametrize("name", ["cudnn.h", "cudnn_version.h"])
def test_a_cudnn_header_of_another_release(box, name):
    home = box.variables["CUDA_HOME"] = box.home / "cuda"
    versioned(home / "lib64", "libcudnn.so.8", "2.1")
    header(home / "include" / name, "7.6.5")
    write(box.home / "cudnn-8.2/include/cudnn.h", '#include "cudnn_version.h"\n')
    header(box.home / "cudnn-8.2/include/cudnn_version.h", "8.2.1")
    box.cured("cudnn-header", "fail", f"{name} is of cuDNN 7.6.5, and the library is 8.2.1")


def test_a_cudnn_with_no_version_in_its_name_is_asked_for_it(box):
    library(box.prefix / "lib/libcudnn.so.8", "long cudnnGetVersion() { return 8401; }")
    header(box.prefix / "include/cudnn_version.h", "8.2.1")
    assert box.verify()["cudnn-header"]["summary"].endswith("the library is 8.4.1")


def test_ld_so_conf_and_its_cache(box, tmp_path):
    for name in ("upper", "work"):
        (tmp_path / name).mkdir()
    mounts = (
        'mount -t overlay -o "lowerdir=/etc,upperdir=$0/upper,workdir=$0/work" overlay /etc && '
        'mount -t tmpfs tmpfs /var/cache/ldconfig && exec "$@"'
    )
    inside = ["unshare", "--map-root-user", "--mount", "sh", "-c", mounts, tmp_path]
    if run(*inside, "true").returncode:
        pytest.skip("a private /etc cannot be mounted here")
    needed = library(tmp_path / "tensorrt/lib/libnvinfer.so.8")
    box.tensorrt(needed)
    write(tmp_path / "upper/ld.so.conf.d/trt.conf", f"# TensorRT\n{tmp_path}/tensorrt/lbi\n/gone\n")
    found = box.verify("--quick", inside=inside)["ld-so-conf"]
    assert (
        f"trt.conf:2: {tmp_path}/tensorrt/lbi does not exist: did you mean {needed.parent}?"
        in found["evidence"]
    )
    assert "trt.conf:3: /gone does not exist" in found["evidence"]
    found = box.verify("--quick", after=found["fix"], inside=inside)
    assert {found[key]["status"] for key in ("ld-so-conf", "ldconfig", "library-nvinfer")} == {
        "pass"
    }

    needed.rename(needed.with_name("gone"))
    added = library(needed.with_name("libcudnn.so.8"))
    stale = box.verify("--quick", inside=inside)["ldconfig"]
    assert stale["evidence"] == f"it lists {needed}, which is gone\nit lacks {added}"
    assert box.verify("--quick", after=stale["fix"], inside=inside)["ldconfig"]["status"] == "pass"
