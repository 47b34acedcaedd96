"""Mirrors, air gaps and bad connections, with curl and with wget alone."""

import shutil
import ssl

import pytest

from tests.support import run, sha256, snapshot
from tests.support.featherweight import (  # noqa: F401
    PAYLOAD,
    SITE,
    VENDOR,
    WHEEL,
    box_fixture,
    expect,
    need_namespaces,
)
from tests.support.server import Server

pytestmark = pytest.mark.registry

SECRET = "s3cret$&!'`"


@pytest.fixture(params=["curl", "wget"])
def client(request, box):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    box.hide(*{"curl", "wget"} - {request.param})


@pytest.fixture
def second_server():
    running = Server()
    yield running
    running.close()


def test_a_server_that_keeps_dropping_is_resumed(box, client):
    bundle = box.bundle()
    box.server.cut_after[VENDOR] = 10_000
    box.server.refuses_head = True
    box.install(bundle)
    assert [start for _, start in box.server.resumed] == [10_000 * n for n in range(1, 6)]
    assert box.version() == "1"


def test_a_server_that_cannot_resume_and_pieces_that_are_wrong(box, client):
    bundle = box.bundle()
    box.server.serves_ranges = False
    box.server.cut_once.add(VENDOR)
    box.install(bundle)
    box.server.serves_ranges = True
    for file, junk in zip(sorted(box.cache.glob("files/*/*")), [9, 10**5, 0, 9], strict=True):
        file.with_name(f"{file.name}.part").write_bytes(bytes(junk))
        file.write_bytes(b"corrupt")
    box.install(bundle, prefix=box.folder / "b")
    assert (box.version(), box.version(box.folder / "b")) == ("1", "1")
    assert set(snapshot(box.cache / "files").values()) <= set(box.server.files.values())


def test_a_wrong_hash_installs_and_caches_nothing(box):
    box.install(box.bundle())
    upgrade = box.bundle("2")
    right, box.server.files[PAYLOAD.format(2)] = box.server.files[PAYLOAD.format(2)], b"tampered"
    expect(box.attempt(upgrade), 5, "does not match the locked sha256")
    assert (box.version(), b"tampered" in snapshot(box.cache).values()) == ("1", False)
    box.server.files[PAYLOAD.format(2)] = right
    box.install(upgrade)
    assert box.version() == "2"


def test_micromamba_checks_the_hashes_as_they_are_handed_over(box):
    bundle, other = box.bundle(), box.bundle("2")
    package = box.pack(bundle) / "payload-1-0.tar.bz2"
    swap = f'cp {box.pack(other)}/payload-2-0.tar.bz2 {package}; exec $real "$@"'
    del box.server.files[PAYLOAD.format(1)]
    # tar first runs after the installer's own check.
    done = box.attempt(bundle, "--offline", env=box.shim("tar", swap))
    expect(done, 5, "micromamba could not")
    assert not (box.prefix / SITE).exists()


def test_an_edit_that_reached_the_package_cache_does_not_spread(box):
    bundle = box.bundle()
    box.install(bundle)
    (cached,) = (box.cache / "conda").rglob("payload.py")
    (box.prefix / SITE / "payload.py").write_text("version = 7")
    assert cached.read_text() == "version = 7"
    box.server.requests.clear()
    box.install(bundle, prefix=box.folder / "b")
    assert (box.version(box.folder / "b"), box.server.requests) == ("1", [])


def test_mirrors_serve_everything_and_their_logins_are_left_nowhere(box, client, second_server):
    bundle, mirror = box.bundle(wheels=True, nvcc="auto"), second_server
    mirror.login = f"me:{SECRET}"
    mirror.files = {f"/t/t0ken/m{path}": content for path, content in box.server.files.items()}
    link = f"../../m/files/{WHEEL.replace('+', '%2B')}#sha256=0"
    page = f'<a href="/not-{WHEEL}">x</a><a data-x="&gt;" href="{link}">{WHEEL}</a>'
    mirror.redirects["/simple/extra-tool/"] = "/t/t0ken/simple/extra-tool/"
    mirror.files["/t/t0ken/simple/extra-tool/"] = page.encode()
    origin = mirror.url.replace("://", f"://{mirror.login}@")
    options = ["--index-url", f"{origin}/simple", "--mirror", "https://unused.invalid=file:///"]
    options += [f"--mirror={box.server.url}/vendor/={origin}/t/t0ken/m/vendor"]
    box.env["CUDARIG_CHANNEL"] = f"{origin}/t/t0ken/m/channel/"
    path = f"/t/t0ken/m{PAYLOAD.format(1)}"
    right, mirror.files[path] = mirror.files[path], b"tampered"
    failed = box.attempt(bundle, *options)
    expect(failed, 5, f"{mirror.url}/m/channel/linux-64/payload")
    left = snapshot(box.folder)
    mirror.files[path] = right
    done = box.install(bundle, *options)
    assert (box.version(), (box.prefix / SITE / "extra_tool.py").exists()) == ("1", True)
    assert box.server.requests == []
    left |= snapshot(box.folder) | {"messages": (failed.stderr + done.stderr).encode()}
    traces = {name: name.encode() + text for name, text in left.items()}
    assert [name for name, text in traces.items() if b"s3cret" in text or b"t0ken" in text] == []


def test_an_index_that_lacks_the_wheel_is_refused(box, second_server):
    second_server.files["/extra-tool/"] = b'<a href="other.whl">other.whl</a>'
    done = box.attempt(box.bundle(wheels=True), env={"CUDARIG_INDEX_URL": second_server.url})
    expect(done, 5, f"does not list {WHEEL}")
    assert box.untouched()


def test_a_folder_can_be_a_mirror(box):
    bundle, folder = box.bundle(), box.folder / "usb stick"
    for path, content in box.server.files.items():
        (folder / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        (folder / path[1:]).write_bytes(content)
    box.install(bundle, "--mirror", f"{box.server.url}={folder.as_uri()}")
    assert (box.version(), box.server.requests) == ("1", [])


def test_a_proxy_is_used(box, client, second_server):
    bundle = box.bundle()
    second_server.files = {box.server.url + path: data for path, data in box.server.files.items()}
    proxy = {"HTTP_PROXY": second_server.url, "http_proxy": "", "no_proxy": "", "NO_PROXY": ""}
    box.install(bundle, env=proxy)
    assert (box.version(), box.server.requests) == ("1", [])


def test_each_ca_setting_is_honoured(box, client):
    pem, key = box.folder / "my ca.pem", box.folder / "key"
    subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject]
    run(*make, "-keyout", key, "-out", pem, check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem, key)
    box.server = Server(tls)
    names = ["CURL_CA_BUNDLE", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"]
    box.env |= dict.fromkeys(names, "")
    try:
        bundle = box.bundle()
        expect(box.attempt(bundle), 5, "Cannot reach", "certificate")
        for name in names:
            box.install(bundle, "--dry-run", env={name: pem})
        box.install(bundle, env={"REQUESTS_CA_BUNDLE": pem})
    finally:
        box.server.close()
    assert box.version() == "1"


def test_a_packed_read_only_bundle_installs_with_the_network_cut(box):
    need_namespaces()
    bundle = box.bundle(wheels=True, nvcc="auto")
    packed = {sha256(content) for content in snapshot(box.pack(bundle)).values()}
    box.hide("curl", "wget")
    program = 'mount --bind -o ro "$0" "$0" && exec "$@"'
    done = box.run("unshare", "-mn", "sh", "-c", program, bundle, *box.command(bundle, "--offline"))
    expect(done, 0)
    assert not packed & {sha256(content) for content in snapshot(box.cache).values()}
    shutil.rmtree(bundle)
    assert (box.version(), (box.prefix / SITE / "extra_tool.py").exists()) == ("1", True)
    assert (box.prefix / "opt/cuda/bin/nvcc").exists()


@pytest.mark.parametrize("shell", ["/bin/sh", "/bin/bash"])
def test_symbols_in_the_cache_the_bundle_and_home_stay_text(box, shell):
    odd = box.folder / "a b'\"$HOME `touch x` %20&!,*\\n\u4e2d\n"
    bundle = shutil.copytree(box.bundle(wheels=True, nvcc="auto"), odd / odd.name)
    box.home, box.cache = odd / f"home{odd.name}", odd / f"cache{odd.name}"
    box.home.mkdir()
    (box.home / ".bashrc").write_text("mine")
    box.install(bundle, "--bashrc", shell=shell)
    assert box.run("bash", "-c", ". ~/.bashrc; python -c 'import extra_tool'").returncode == 0
    expect(box.uninstall(bundle), 0)
    assert snapshot(box.home) == {".bashrc": b"mine"}
    assert set(odd.iterdir()) == {bundle, box.home, box.cache}
    assert {path.name for path in box.folder.iterdir()} == {odd.name, "bundle1", "home"}
