from dataclasses import replace

import pytest

from cudarig.matrix.load import builtin_matrix
from cudarig.matrix.model import Component
from cudarig.request import Request

CLEAN = {"cuda": "11.3", "torch": ">=1.10,<1.12", "gpu": "8.6"}


@pytest.mark.parametrize(
    "text",
    [
        "cuda: 11.3\ntorch: >=1.10,<1.12  # Either.\ngpu: 8.6\n",
        "CUDA : cu113\nPyTorch: >= 1.10, < 1.12\nGPUs: [8.6]\n",
        "cuda:11.3\ntorch:>=1.10,<1.12\ngpu:8.6\n",
        "cuda: 11.3\n  torch: '>=1.10,<1.12'\n gpu:\n - 8.6\n",
        "  cuda_toolkit: 11.3\ntorch: '>=1.10,<1.12'\ngpu\uff1a8.6\n",
        "torch: '>=1.10,<1.12'\ncuda: 11.3\n gpu:8.6\n",
        '{"cuda": "11.3", "torch": ">=1.10,<1.12", "gpu": ["8.6"]}',
        "---\ncuda: 11.3\ntorch: >-\n  >=1.10,<1.12\ngpu: 8.6\npython:\n",
    ],
)
def test_loose_spellings_mean_the_clean_file(specs, text):
    assert Request.parse(specs.read(text)) == Request.parse(CLEAN)


@pytest.mark.parametrize("pin", ["!=1.24", ">1", "v1.24"])
def test_yaml_does_not_swallow_a_range(specs, pin):
    assert specs.read(f"numpy: {pin}\n") == {"numpy": pin}


@pytest.mark.parametrize(
    ("line", "extras"),
    [
        ("mmcv: 2.1.0", ["mmcv==2.1.0"]),
        ("mmcv: 2.1", ["mmcv==2.1.*"]),
        ("MMCV_full: >1.5,<=1.7", ["mmcv-full>=1.6,<1.8"]),
        ("mmcv: >=2.0.0rc4,<=2.1", ["mmcv>=2.0.0rc4,<2.2"]),
        ("detectron2: 0.6+cu113", ["detectron2==0.6+cu113"]),
        ("detectron2: any", ["detectron2"]),
        ("mmcv: none", []),
    ],
)
def test_an_optional_component_travels_in_with(specs, line, extras):
    assert specs.read(f"{line}\nwith: [tqdm]\n") == {"with": ["tqdm", *extras]}


def test_a_team_matrix_adds_keys(specs):
    spconv = Component(
        name="spconv", title="", purpose="", order=1, releases=(), optional=True,
        also_called=("sparse-conv",),
    )  # fmt: skip
    matrix = replace(builtin_matrix(), components={"spconv": spconv})
    assert specs.read("sparse_conv: 2.3.6\n", matrix=matrix) == {"with": ["spconv==2.3.6"]}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("tensorrrt: 8", "spec:2: 'tensorrrt' is not part of a request. Did you mean tensorrt?"),
        ("mmdett: 3", "Did you mean mmdet?"),
        ("libcublas-dev: 11", "spec:2: 'libcublas-dev' is not part"),
        ("cuda:eleven", "spec:2: cuda: 'eleven' is not a version"),
        ("mmcv: new", "spec:2: mmcv: 'new' is not a version"),
        ("mmcv: 1.7|2.1", "spec:2: mmcv: 1.7|2.1 has alternatives"),
        ("os: mac", "spec:2: os: 'mac' is not supported"),
        ("Torch: 1.11", "spec:2: torch appears twice"),
        ("pytorch: 1.11", "spec:2: torch appears twice: torch, pytorch"),
        (" torch: 1.11", "spec:2: torch appears twice"),
        ("cuda: 11: 3", "spec:2: not valid YAML"),
        ("with: [torch==1.11]", "torch is pinned twice"),
    ],
)
def test_a_fault_is_given_its_line(specs, line, complaint):
    assert complaint in specs.refusal(f"torch: 1.10\n{line}\n")


def test_aliases_cannot_multiply_one_long_value(specs):
    copies = "".join(f"  V{number}: *long\n" for number in range(20_000))
    text = f"env:\n  FIRST: &long {'x' * 300_000}\n{copies}"
    assert "its aliases expand too far" in specs.refusal(text)
