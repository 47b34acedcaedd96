import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from scripts import schemas
from tests.support import DATA, ROOT


def faults(name, document):
    schema = json.loads((schemas.FOLDER / f"{name}.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    return [error.message for error in Draft202012Validator(schema).iter_errors(document)]


def test_the_committed_schemas_are_those_of_the_models():
    files = schemas.files()
    assert {path: path.read_text() for path in files} == files, "Run scripts/schemas.py."


def test_what_cudarig_writes_and_documents_is_valid(bundle113):
    example = (ROOT / "docs/specs.md").read_text().split("```yaml")[1].partition("```")[0]
    specs = [bundle113 / "cudarig.yaml", *ROOT.glob("matrices/presets/*.yaml")]
    for text in [example, *(path.read_text() for path in specs)]:
        assert faults("cudarig.yaml", yaml.safe_load(text)) == []
    for lock in (bundle113 / "cudarig.lock", DATA / "format1.lock"):
        assert faults("cudarig.lock", json.loads(lock.read_text())) == []


@pytest.mark.parametrize("text", ["cudda: 11.3", "os: mac", "cuda: [11, 12]", "env: {a b: 1}"])
def test_a_wrong_spec_is_not(text):
    assert faults("cudarig.yaml", yaml.safe_load(text))


def test_a_wrong_lock_is_not(bundle113):
    lock = json.loads((bundle113 / "cudarig.lock").read_text())
    lock["platforms"]["linux"]["files"][0]["kind"] = "rpm"
    del lock["digest"]
    assert len(faults("cudarig.lock", lock)) == 2
