"""verify --hosts and provision --install --hosts against real sshd hosts on a private network."""

import json
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from scripts.ssh_hosts import PORT, new_key, private_network, why_not
from tests.support import cudarig, run, script
from tests.support.featherweight import wait_for

pytestmark = pytest.mark.real
REQUEST = [
    "--cuda",
    "none",
    "--torch",
    "none",
    "--gcc",
    "none",
    "--onnx",
    "1.17.0",
    "--os",
    "linux",
]
PYTHONS = {path.resolve() for path in Path("/usr/bin").glob("python3*") if path.is_file()}
CUDARIG = [sys.executable, "-m", "cudarig"]


@pytest.fixture(scope="module", autouse=True)
def tools():
    if not (shutil.which("/usr/sbin/sshd") and shutil.which("ip")):
        run("apt-get", "update")
        packages = ["--no-install-recommends", "openssh-server", "iproute2"]
        run("apt-get", "install", "-y", *packages, env={"DEBIAN_FRONTEND": "noninteractive"})
    if reason := why_not():
        pytest.skip(reason)


@pytest.fixture
def network(tmp_path):
    with private_network(tmp_path) as started:
        yield started


@pytest.fixture(scope="module")
def packed(common_room, common_cache):
    bundle = common_room / "fleet's $bundle é"
    for words in (["provision", *REQUEST, "--out", bundle], ["pack", "--bundle", bundle]):
        done = cudarig(*words, env=common_cache)
        assert done.returncode == 0, done.stderr
    return bundle


def attempt(network, *words):
    done = run(*network.command(*CUDARIG, *words), timeout=900, stdin=subprocess.DEVNULL)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def hosts_of(network, code, *words):
    done = attempt(network, *words, "--json")
    assert done.returncode == code, done.stdout + done.stderr
    return {host["name"]: host for host in json.loads(done.stdout)["hosts"]}


def column(hosts, key):
    return {name: host[key] for name, host in hosts.items()}


def examined(hosts):
    return {name for name, host in hosts.items() if host["group"]}


@contextmanager
def frozen(host):
    """The kernel still accepts connections, and nothing answers them."""
    inside = [
        "nsenter",
        "-t",
        host.process.pid,
        f"--pid=/proc/{host.process.pid}/ns/pid_for_children",
    ]
    send = [*inside, "-m", "sh", "-c", 'kill -s "$0" "$(cat /run/sshd.pid)"']
    run(*send, "STOP", check=True)
    yield
    run(*send, "CONT", check=True)


def test_install_on_three_then_one_drifts_one_is_down_and_one_hangs(network, packed, tmp_path):
    a, b, c = (network.add(name, hidden=PYTHONS) for name in "abc")
    install = ["provision", "--out", packed, "--install", "--prefix", "env", "--hosts", "a,b,c"]
    with frozen(c):
        hosts = hosts_of(network, 5, *install, "--connect-timeout", "8")
    assert column(hosts, "install") == {"a": "installed", "b": "installed", "c": "unfinished"}
    assert column(hosts, "status") == {"a": "ok", "b": "ok", "c": "hung"}

    def changed(host):
        return {path: path.lstat().st_mtime_ns for path in host.home.glob("*/**/*")}

    before = changed(a)
    hosts = hosts_of(network, 0, *install)
    assert column(hosts, "install") == {"a": "unchanged", "b": "unchanged", "c": "installed"}
    assert hosts["a"]["sent_bytes"] == 0 < hosts["c"]["sent_bytes"]
    assert changed(a) == before
    assert set(column(hosts, "group").values()) == {1}
    assert {f["id"]: f["status"] for f in hosts["c"]["findings"]}["onnx-import"] == "pass"
    assert sorted(path.name for path in a.home.iterdir()) == [".cache", "env"]

    # What a host already has whole is not sent again.
    shutil.rmtree(c.home / "env")
    (wheel,) = c.home.glob(".cache/cudarig/files/*/onnx-*.whl")
    size = wheel.stat().st_size
    wheel.write_bytes(b"cut short")
    again = hosts_of(network, 0, *install, "--quick")["c"]
    assert (again["install"], again["sent_bytes"]) == ("installed", size)

    # The packages are there, so only the bundle and the toolset are sent.
    (c.home / "env/conda-meta/cudarig.lock").unlink()
    shutil.rmtree(c.home / ".cache")
    again = hosts_of(network, 0, *install, "--quick")["c"]
    assert again["install"] == "installed" and again["sent_bytes"] > 0
    assert not wheel.exists()

    (info,) = b.home.glob("env/lib/python3.??/site-packages/onnx-*.dist-info")
    info.rename(info.with_name("onnx-1.16.0.dist-info"))
    network.add("gone").stop()
    stuck, page = network.add("stuck"), tmp_path / "fleet.html"
    verify = ["verify", "--prefix", "env", "--hosts", "a,b,c,gone,stuck", "--connect-timeout", "8"]
    with frozen(stuck):
        done = attempt(network, *verify, "--bundle", packed, "--html", page)
    assert done.returncode == 4
    summary = "5 hosts: 2 ok, 1 drifted (b), 1 down (gone), 1 hung (stuck)."
    assert done.stdout.endswith(f"{summary}\n") and summary in page.read_text()
    assert "Group 1: a, c\n" in done.stdout
    assert "package onnx: group 1 1.17.0, group 2 1.16.0" in done.stdout
    hosts = hosts_of(network, 4, "verify", "--prefix", "~/env", "--hosts", "b,a,c", "--quick")
    assert column(hosts, "status") == {"b": "drifted", "a": "ok", "c": "ok"}


def test_an_installer_that_refuses_is_quoted(network, packed):
    network.add("a")
    words = ["provision", "--out", packed, "--install", "--hosts", "a", "--prefix", "it's $(x)"]
    assert "/it's $(x)" in hosts_of(network, 2, *words)["a"]["summary"]


def test_an_install_that_is_cut_short_is_finished_by_a_rerun(network, packed, tmp_path):
    home = network.add("a").home
    (home / ".bashrc").write_text(f"PATH={tmp_path}/shims:$PATH")
    words = ["provision", "--install", "--quick", "--hosts", "a", "--out"]
    bare = shutil.copytree(packed, tmp_path / "bare", ignore=shutil.ignore_patterns("downloads"))
    assert "Cannot download" in hosts_of(network, 5, *words, bare)["a"]["summary"]
    stall = script(tmp_path / "shims/tar", "exec sleep 600")
    host = hosts_of(network, 5, *words, packed, "--timeout", "12")["a"]
    assert (host["summary"], host["install"]) == ("still installing after 12 s", "unfinished")
    stall.unlink()
    host = hosts_of(network, 0, *words, packed)["a"]
    assert (host["install"], host["sent_bytes"]) == ("installed", 0)
    assert list(home.glob(".cudarig/envs/*/activate.sh"))


def test_the_trials_run_on_a_host(network, cuda113_box):
    bundle, prefix = cuda113_box
    home = network.add("a").home
    hosts = hosts_of(network, 0, "verify", "--hosts", "a", "--bundle", bundle, "--prefix", prefix)
    found = {finding["id"]: finding["status"] for finding in hosts["a"]["findings"]}
    assert found["cpp-extension"] == found["onnx2trt"] == found["tensorrt-import"] == "pass"
    assert found["engine"] == "skipped"
    assert not list(home.glob("cudarig-*"))
    words = ["verify", "--hosts", "a", "--prefix", prefix, "--quick", "--strict"]
    assert hosts_of(network, 4, *words)["a"]["status"] == "failed"


def test_no_unknown_or_changed_key_is_accepted_whatever_the_configuration(network, tmp_path):
    network.configure("StrictHostKeyChecking no")
    good, unknown = network.add("good"), network.add("unknown", known=False)
    changed, revoked = network.add("changed", known=False), network.add("revoked")
    network.add("locked", settings="DenyUsers root")
    known_hosts = network.ssh / "known_hosts"
    lines = [
        f"@revoked * {revoked.key}",
        f"[{changed.address}]:{PORT} {new_key(tmp_path / 'other')}",
        known_hosts.read_text(),
    ]
    known_hosts.write_text("\n".join(lines))
    network.configure(f"Host behind\n HostName {good.address}\n ProxyJump unknown")
    names = "good,unknown,changed,revoked,locked,behind"
    hosts = hosts_of(network, 4, "verify", "--quick", "--hosts", names)
    assert examined(hosts) == {"good"}
    assert {host["status"] for host in hosts.values() if not host["group"]} == {"refused"}
    assert "has changed" in hosts["changed"]["summary"]
    assert "did not accept the login" in hosts["locked"]["summary"]
    assert f"jump host [{unknown.address}]:{PORT} is not known" in hosts["behind"]["summary"]
    assert known_hosts.read_text() == "\n".join(lines)


def test_routes_of_the_users_configuration_and_inventories(network, tmp_path):
    gate, far = network.add("gate"), network.add("far")
    inner = network.add("inner", settings="ListenAddress 127.0.0.1", known=False)
    new_key(network.ssh / "wrong")
    (network.ssh / "more hosts").write_text(f"gate-key {gate.key}\n")
    run("ssh-keygen", "-H", "-f", network.ssh / "known_hosts", check=True)
    relay = f"nsenter -t {inner.process.pid} -n bash -c 'exec 3<>/dev/tcp/%h/%p; cat <&3 & cat >&3'"
    (network.ssh / "inner_hosts").write_text(f"[127.0.0.?]:{PORT} {inner.key}\n")
    config = network.ssh / "config"
    (network.ssh / "included").write_text(
        f"Host jumped\n HostName 127.0.0.1\n ProxyJump root@gate:{PORT}\n"
        f' HostKeyAlias gate-key\n UserKnownHostsFile "~/.ssh/more hosts"\n'
        f"Host proxied\n HostName 127.0.0.1\n ProxyCommand {relay}\n"
        " UserKnownHostsFile ~/.ssh/none ~/.ssh/inner_hosts\n"
        "Host far\n IdentityFile ~/.ssh/absent\n IdentityFile ~/.ssh/wrong\n ProxyJump none\n"
        "Host broken\n ProxyCommand sh -c 'echo no route here >&2'\n"
        "Host circle\n ProxyJump circle\nHost *\n"
    )
    config.write_text(f"Include included\n{config.read_text()}")
    written = f"root@{far.address}:{PORT}"
    listed = tmp_path / "my hosts"
    listed.write_text(f"# GPUs\r\njumped\r\nproxied far # two\r\n{written}\r\nbroken\r\ncircle\r\n")
    hosts = hosts_of(network, 4, "verify", "--quick", "--hosts", listed)
    assert examined(hosts) == {"jumped", "proxied", "far", written}, hosts
    assert hosts["broken"]["findings"][0]["evidence"] == "no route here"
    assert "circle" in hosts["circle"]["summary"]

    config.unlink()
    data = {"ssh_hostname": far.address, "ssh_port": PORT, "ssh_key": str(network.ssh / "fleet")}
    (tmp_path / "inventory.py").write_text(f"print('hello')\ngpus = [('named', {data!r})]\n")
    hosts = hosts_of(network, 4, "verify", "--quick", "--hosts", tmp_path / "inventory.py")
    assert examined(hosts) == {"named"}, hosts


def test_hosts_that_hang_flood_or_talk_nonsense_stop_no_other(network, tmp_path):
    real = f'exec {Path(sys.executable).resolve()} "$@"'
    bodies = {
        "good": real,
        "slow": 'trap "touch ~/stopped; exit" TERM; sleep 600 & wait',
        "flood": "yes",
        "nonsense": r"printf '<script>x</script>\033[2J\377'; exit 1",
        "lost": "kill $(grep -l '^sshd' /proc/[0-9]*/comm | cut -d / -f 3); sleep 600",
    }
    for name, body in bodies.items():
        home = network.add(name).home
        script(home / "env/bin/python", f'[ "$1" != -S ] || exit 0\n{body}')
        (home / ".bashrc").write_text("echo 'Welcome {'")
    network.add("menu", settings="ForceCommand echo Choose a service")
    page = tmp_path / "fleet.html"
    words = ["verify", "--quick", "--prefix", "env", "--timeout", "20", "--html", page]
    hosts = hosts_of(network, 4, *words, "--hosts", ",".join(network.hosts))
    assert examined(hosts) == {"good"}
    assert (hosts["slow"]["status"], hosts["lost"]["status"]) == ("hung", "down")
    assert hosts["slow"]["summary"] == "still running the probe after 20 s"
    assert "sent over 4 MB" in hosts["flood"]["summary"]
    assert hosts["menu"]["findings"][0]["evidence"] == "Choose a service"
    assert page.stat().st_size < 50_000 and "<script" not in page.read_text()
    slow = network.hosts["slow"].home
    wait_for(lambda: (slow / "stopped").exists() and not list(slow.glob("cudarig-*")))


def test_an_interrupt_stops_the_hosts_work(network):
    home = network.add("a").home
    body = 'trap "touch ~/stopped; exit" TERM; touch ~/started; sleep 600 & wait'
    script(home / "env/bin/python", body)
    words = network.command(*CUDARIG, "verify", "--hosts", "a", "--prefix", "env", "--json")
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        wait_for((home / "started").exists)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=30)
    assert process.returncode == 130 and b"Traceback" not in errors
    assert json.loads(output)["error"]["message"] == "Interrupted."
    wait_for((home / "stopped").exists)
