"""Locking through a proxy, a private certificate authority or a login from the user's settings."""

import ssl

import pytest

from cudarig.install.installer import logins_for
from cudarig.lock.lockfile import read_lock
from cudarig.lock.sources import Sources
from tests.support import cudarig, run, snapshot

pytestmark = pytest.mark.thorough

UNSET = [
    "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "PIP_CERT", "PIP_INDEX_URL",
    "UV_DEFAULT_INDEX", "UV_INDEX_URL", "CONDA_CHANNEL_ALIAS", "MAMBA_CHANNEL_ALIAS",
    "http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY",
]  # fmt: skip


@pytest.fixture
def lock_with(tmp_path, monkeypatch):
    for name in UNSET:
        monkeypatch.delenv(name, raising=False)

    def provision(url, pip="", conda=""):
        (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = {url}/simple\n{pip}")
        (tmp_path / "condarc").write_text(f"channels: ['{url}/conda-forge']\n{conda}")
        files = {"PIP_CONFIG_FILE": tmp_path / "pip.conf", "CONDARC": tmp_path / "condarc"}
        flags = ["--cuda", "11.3", "--os", "linux", "--out", tmp_path / "out", "--update"]
        return cudarig("provision", *flags, env=files)

    return provision


@pytest.fixture
def authority(server, tmp_path):
    """Makes the server speak TLS, and returns the certificate of who vouches for it."""
    new = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"]
    run(*new, "-subj", "/CN=ca", "-keyout", "ca.key", "-out", "ca.pem", cwd=tmp_path, check=True)
    run(
        *new, "-subj", "/CN=host", "-keyout", "host.key", "-out", "host.pem", "-CA", "ca.pem",
        "-CAkey", "ca.key", "-addext", "subjectAltName=IP:127.0.0.1",
        "-addext", "basicConstraints=CA:FALSE", cwd=tmp_path, check=True,
    )  # fmt: skip
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "host.pem", tmp_path / "host.key")
    server._http.socket = context.wrap_socket(server._http.socket, server_side=True)
    return tmp_path / "ca.pem"


def test_a_private_authority_is_trusted_only_when_named(server, mirror, authority, lock_with):
    url = server.url.replace("http:", "https:")
    assert lock_with(url).returncode == 5
    for settings in ({"pip": f"cert = {authority}"}, {"conda": f"ssl_verify: {authority}"}):
        done = lock_with(url, **settings)
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("tool", ["pip", "conda"])
def test_a_proxy_is_used(server, mirror, lock_with, tool, tmp_path):
    behind = "http://mirror.invalid"  # A proxy is asked for the whole URL.
    server.files = {behind + path: content for path, content in server.files.items()}
    proxy = server.url.replace("://", "://me:hunter2@")
    text = {"pip": f"proxy = {proxy}", "conda": f"proxy_servers: {{http: '{proxy}'}}"}[tool]
    done = lock_with(behind, **{tool: text})
    assert done.returncode == 0, done.stderr
    assert not any(b"hunter2" in content for content in snapshot(tmp_path / "out").values())


def test_install_is_handed_only_the_logins_that_the_lock_lacks(bundle113):
    platform = read_lock(bundle113 / "cudarig.lock").platforms["linux"]
    own, other = platform.channel.replace("://", "://me:pw@"), "https://me:pw@other.invalid/x"
    assert logins_for(platform, Sources(own, other)) == {
        "CUDARIG_CHANNEL": own, "CUDARIG_INDEX_URL": other,
    }  # fmt: skip
    assert logins_for(platform, Sources(other, "https://other.invalid/simple")) == {}


def test_credentials_reach_no_file_and_no_message(server, mirror, lock_with, tmp_path):
    server.files |= {f"/t/tk-hunter2{path}": content for path, content in server.files.items()}
    done = lock_with(server.url.replace("://", "://me:hunter2@") + "/t/tk-hunter2")
    assert done.returncode == 0, done.stderr
    written = [*snapshot(tmp_path / "out").values(), done.stdout.encode(), done.stderr.encode()]
    assert not any(b"hunter2" in content for content in written)
