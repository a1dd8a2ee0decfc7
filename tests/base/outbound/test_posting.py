import socket
import threading
from functools import partial

import pytest

from mucki.base import loop
from mucki.base.outbound import posting
from mucki.base.outbound.addresses import is_public
from tests.support.receivers import receiver
from tests.support.servers import eventually


def test_the_guard_as_a_pure_function():
    private = (
        "0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.8 198.18.0.1 224.0.0.1 "
        "255.255.255.255 :: ::1 fe80::1%eth0 fc00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::10.0.0.1 64:ff9b::a00:1 "
        "2002:7f00:1:: 2001::1 2001:db8::1"
    )
    assert [address for address in private.split() if is_public(address)] == []
    assert all(map(is_public, ["93.184.216.34", "2606:2800:220:1::1", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"]))


def test_an_answer_that_drips_for_ever_is_cut_off(monkeypatch):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.3)
    with receiver(drip=True) as hook, pytest.raises(posting.NotSent, match="no answer in time"):
        posting.post(hook.url, b"{}", {}, allow_private=True)


def test_lookups_that_hang_hold_up_neither_another_nor_other_blocking_work(monkeypatch):
    go_on, begun = threading.Event(), []

    def look_up(host, *_, **__):
        if host == "hangs.test":
            begun.append(host)
            go_on.wait(60)
        return [(0, 0, 0, "", ("127.0.0.1", 0))]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    hanging = partial(posting.addresses_of, "http://hangs.test/", allow_private=True)
    try:
        loop.call(lambda: [loop.spawn(hanging) for _ in range(100)])
        eventually(lambda: len(begun) == 100)
        assert posting.addresses_of("http://well.test/", allow_private=True) == ["127.0.0.1"]
        assert loop.in_thread(go_on.is_set) is False
    finally:
        go_on.set()
