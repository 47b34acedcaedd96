import pytest
import rattler

from cudarig.lock.conda_terms import name_in


@pytest.mark.parametrize("name", ["pip", "ca-certificates", "ruamel.yaml", "__glibc"])
@pytest.mark.parametrize("rest", ["", " 1.* *_0", "=1", ">=1,<2", "!=1", "~=1.2", "[version='1']"])
def test_the_name_in_a_spec_is_the_one_that_the_solver_reads(name, rest):
    assert name_in(name + rest) == rattler.MatchSpec(name + rest).name.normalized == name
