"""Does one job on every host, in pyinfra's pool. No host's trouble reaches another."""

from __future__ import annotations

import contextlib
import logging
import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from cudarig.errors import InputError
from cudarig.fleet.hosts import Fleet, require_extra
from cudarig.fleet.outcome import HostError, Outcome
from cudarig.process.signals import interrupts_noted

if TYPE_CHECKING:
    from pyinfra.api.host import Host
    from pyinfra.api.state import State

    from cudarig.fleet.remote import Remote

Job = Callable[["Remote", Outcome], None]
_SIGNAL_GLANCE_S = 0.1


def each_host(fleet: Fleet, job: Job, report: Callable[[Outcome], None]) -> list[Outcome]:
    """In the order given. This makes the whole process gevent's, as pyinfra needs: call it last."""
    _load_pyinfra()
    import gevent

    state = _state(fleet)

    def attend(host: Host) -> Outcome:
        outcome = _attend(host, fleet, job)
        report(outcome)
        return outcome

    # An interrupt would be raised in whichever greenlet happens to run.
    with interrupts_noted() as caught:
        work = gevent.spawn(lambda: [state.pool.spawn(attend, host) for host in state.inventory])
        try:
            while not (work.ready() and not len(state.pool)):
                work.join(_SIGNAL_GLANCE_S)
                state.pool.join(_SIGNAL_GLANCE_S)
                if caught:
                    raise KeyboardInterrupt
            return [one.get() for one in work.get()]
        finally:
            work.kill()
            state.pool.kill()


def _load_pyinfra() -> None:
    require_extra()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # That ssl was imported first; it is not used after this.
        import_module("pyinfra_cli")  # It patches the standard library for gevent.
        import_module("cudarig.fleet.connection")
    for name in ("pyinfra", "paramiko"):  # Their errors are in the report.
        logging.getLogger(name).addHandler(logging.NullHandler())


def _state(fleet: Fleet) -> State:
    from pyinfra.api.config import Config
    from pyinfra.api.inventory import Inventory
    from pyinfra.api.state import State
    from pyinfra.connectors.ssh import SSHConnector

    config = Config(PARALLEL=fleet.at_once)  # type: ignore[no-untyped-call]
    if fleet.inventory is None:
        return State(Inventory((list(fleet.names), {})), config)  # type: ignore[no-untyped-call]
    from pyinfra.context import ctx_state
    from pyinfra_cli.inventory import make_inventory_from_files

    hint = 'A pyinfra inventory holds lists of hosts: gpus = ["a", ("b", {"ssh_port": 2222})]'
    state = State()
    warner = logging.StreamHandler()  # Only pyinfra's log tells of a group that it passes over.
    warner.setLevel(logging.WARNING)
    warner.setFormatter(logging.Formatter("warning: %(message)s"))
    logging.getLogger("pyinfra").addHandler(warner)
    try:
        with ctx_state.use(state), contextlib.redirect_stdout(sys.stderr):
            inventory = make_inventory_from_files(str(fleet.inventory))
        if others := [host.name for host in inventory if host.connector_cls is not SSHConnector]:
            raise ValueError(f"{others[0]} is not reached by ssh")
        if not len(inventory):
            raise ValueError("it names no host")
        state.init(inventory, config)
    except (Exception, SystemExit) as error:  # The file is the user's own program.
        cause = getattr(error, "exception", error)
        why = f"it calls exit({cause.code!r})" if isinstance(cause, SystemExit) else cause
        raise InputError(f"Cannot use {fleet.inventory}: {why}.", hint) from None
    finally:
        logging.getLogger("pyinfra").removeHandler(warner)
    return state


def _attend(host: Host, fleet: Fleet, job: Job) -> Outcome:
    import gevent

    from cudarig.fleet.connection import connected
    from cudarig.fleet.remote import Remote

    outcome, remote = Outcome(host.name.removeprefix("@ssh/")), None
    try:
        with gevent.Timeout(fleet.timeout), connected(host, fleet.connect_timeout) as transport:
            remote = Remote(transport, patient=fleet.timeout is not None)
            job(remote, outcome)
    except HostError as error:
        # A copy, because a traceback keeps alive all that the host sent.
        outcome.error = HostError(
            error.status, error.message, error.evidence, error.fix, error.code
        )
    except gevent.Timeout:
        message = f"still {remote.step if remote else 'connecting'} after {fleet.timeout:g} s"
        fix = "See what the host is doing, or give a longer --timeout."
        outcome.error = HostError("hung", message, fix=fix)
    except Exception as error:  # Whatever a host answers, the others get their report.
        outcome.error = HostError("failed", "its answer could not be used", repr(error))
    return outcome
