"""Builds the bundle's Dockerfile with buildah, on a base made by debootstrap."""

import asyncio
import os
import platform
import shutil
import ssl

import pytest
import rattler

from cudarig.lock.sources import find_sources
from tests.real.test_bare_linux import debian_mirror
from tests.support import cudarig, run
from tests.support.featherweight import expect, need_namespaces

pytestmark = [pytest.mark.real, pytest.mark.slow]
LEFT_OUT = [f"--{name}=none" for name in ("cuda", "torch", "gcc", "onnx", "numpy", "protobuf")]


@pytest.fixture
def buildah(room):
    need_namespaces()

    async def install():
        channel, virtual = find_sources("conda-forge").channel, rattler.VirtualPackage.detect()
        records = await rattler.solve([channel], ["buildah"], virtual_packages=virtual)
        await rattler.install(records, room / "tools", room / "packages", show_progress=False)

    asyncio.run(install())
    if not os.path.exists("/usr/lib/podman/netavark"):
        run("apt-get", "update")
        expect(run("apt-get", "install", "--yes", "--no-install-recommends", "netavark"), 0)
    (room / "policy.json").write_text('{"default": [{"type": "insecureAcceptAnything"}]}')
    places = ["--root", room / "images", "--runroot", room / "run", "--storage-driver", "vfs"]
    variables = {
        "PATH": f"{room}/tools/bin:{os.environ['PATH']}",
        "BUILDAH_ISOLATION": "chroot",
        "TMPDIR": room,
    }

    def call(task, *words):
        policy = ["--signature-policy", room / "policy.json"] * (
            task in ("from", "commit", "build")
        )
        # By default it raises these limits, which a container may not allow.
        limits = ["--ulimit=nofile=1024:1024", "--ulimit=nproc=4096:4096"] * (
            task in ("from", "build")
        )
        done = run(
            "unshare", "-m", "buildah", *places, task, *policy, *limits, *words, env=variables
        )
        expect(done, 0)
        return done

    return call


def test_a_changed_wheel_reuses_the_layer_below_and_the_variables_need_no_entrypoint(buildah, room):
    root, suite = room / "root", platform.freedesktop_os_release()["VERSION_CODENAME"]
    options = ["--variant=minbase", "--include=ca-certificates,curl"]
    mirror = debian_mirror()
    expect(run("unshare", "-m", "debootstrap", *options, suite, root, mirror), 0)
    # This machine may reach its mirrors through authorities of its own.
    if authorities := ssl.get_default_verify_paths().cafile:
        shutil.copy(authorities, root / "etc/ssl/certs/ca-certificates.crt")
    shutil.rmtree(root / "dev")
    container = buildah("from", "scratch").stdout.strip()
    buildah("add", container, root, "/")
    buildah("config", "--env", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", container)
    buildah("commit", container, "base")

    (room / "spec.yaml").write_text("env: {ODD: '$HOME \"a\" \\'}")
    installs = []
    for version in ("1.16.0", "1.17.0"):
        request = [
            *LEFT_OUT,
            "--os",
            "linux",
            "--spec",
            room / "spec.yaml",
            "--with",
            f"six=={version}",
        ]
        expect(cudarig("provision", *request, "--out", room / "bundle"), 0)
        how = [
            "--layers",
            "--network",
            "host",
            "--build-arg",
            "BASE=localhost/base",
            "--tag",
            "stack",
        ]
        installs.append("Installing cpu" in buildah("build", *how, room / "bundle").stderr)
    assert installs == [True, False]
    container = buildah("from", "stack").stdout.strip()
    code = "import os, six; print(six.__version__, os.environ['ODD'])"
    shown = buildah("run", "--network", "host", container, "python", "-c", code).stdout
    assert shown == '1.17.0 $HOME "a" \\\n'
