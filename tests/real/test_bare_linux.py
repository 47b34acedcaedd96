"""install.sh in a minimal Debian tree, as an ordinary user, with real micromamba and Python."""

import os
import platform
import shutil
import ssl

import pytest

from cudarig.bundle.provision import provision
from tests.support import request, run
from tests.support.featherweight import TINY, expect, need_namespaces
from tests.support.server import Server
from tests.support.stand_ins import stand_in_matrix

pytestmark = [pytest.mark.real, pytest.mark.slow]
USER = 4321
ENTER = """
    mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && user=$1 && shift &&
    exec chroot "--userspec=$user:$user" "$0" "$@"
"""


def debian_mirror() -> str:
    run("apt-get", "update")
    if not shutil.which("debootstrap"):
        expect(run("apt-get", "install", "--yes", "debootstrap"), 0)
    suite = platform.freedesktop_os_release()["VERSION_CODENAME"]
    asked = ["--format", "$(REPO_URI)", "Origin: Debian", f"Codename: {suite}"]
    return run("apt-get", "indextargets", *asked, check=True).stdout.split()[0]


def inside(tree, *command, user=USER):
    kept = [f"{key}={value}" for key, value in os.environ.items() if key.lower().endswith("_proxy")]
    clean = ["env", "-i", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", "HOME=/home/user", *kept]
    return run("unshare", "-m", "sh", "-c", ENTER, tree, user, *clean, *command)


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    need_namespaces()
    folder, server = tmp_path_factory.mktemp("bare"), Server()
    root, suite = folder / "root", platform.freedesktop_os_release()["VERSION_CODENAME"]
    options = ["--variant=minbase", "--include=ca-certificates,curl,wget"]
    try:
        mirror = debian_mirror()
        expect(run("unshare", "-m", "debootstrap", *options, suite, root, mirror), 0)
        # This machine may reach its mirrors through names and authorities of its own.
        shutil.copy("/etc/hosts", root / "etc/hosts")
        if authorities := ssl.get_default_verify_paths().cafile:
            shutil.copy(authorities, root / "etc/ssl/certs/ca-certificates.crt")
        matrix = stand_in_matrix(folder / "matrices", server)
        provision(request(f"{TINY} with=six"), root / "srv/the bundle", matrix=matrix)
        yield root
    finally:
        server.close()
        shutil.rmtree(folder)


@pytest.mark.parametrize(("client", "other"), [("curl", "wget"), ("wget", "curl")])
@pytest.mark.parametrize("shell", ["dash", "bash"])
def test_a_bare_machine_installs_and_uninstalls(tree, client, other, shell):
    swap = f"dpkg --install /var/cache/apt/archives/{client}_*.deb && dpkg --purge {other}"
    expect(inside(tree, "sh", "-c", swap, user=0), 0)
    home = tree / "home/user"
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    shutil.copy(tree / "etc/skel/.bashrc", home)
    for path in (home, home / ".bashrc"):
        os.chown(path, USER, USER)
    tools = f"id -u; for t in python python3 bzip2 {other} {client}; do command -v $t; done"
    assert inside(tree, "sh", "-c", tools).stdout == f"{USER}\n/usr/bin/{client}\n"

    expect(inside(tree, shell, "/srv/the bundle/linux/install.sh", "--bashrc"), 0)
    use = "python -c 'import six, tensorrt; print(tensorrt.__version__)'; nvcc --version"
    shown = inside(tree, "bash", "-ic", use).stdout
    assert shown.startswith("8.0\nCuda compilation tools, release 11.3")

    expect(inside(tree, shell, "/srv/the bundle/linux/uninstall.sh"), 0)
    assert sorted(path.name for path in home.iterdir()) == [".bashrc", ".cache"]
    assert [path.name for path in (home / ".cache").iterdir()] == ["cudarig"]
    assert (home / ".bashrc").read_bytes() == (tree / "etc/skel/.bashrc").read_bytes()
