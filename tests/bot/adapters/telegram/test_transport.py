"""Proxies from the environment, and what a failure tells of the request. Everything is on loopback."""

import asyncio
import socket
from contextlib import suppress

import pytest
from telegram.error import NetworkError

from bot.adapters.failures import PlatformDownError
from bot.adapters.telegram.connection.transport import Transport, may_have_arrived
from bot.adapters.telegram.service import TelegramService
from testbed.telegram import TelegramServer

SOCKS5 = b"\x05"


class Proxy:
    """Speaks HTTP and SOCKS5, leads to one port whatever it is asked, and refuses tunnels."""

    def __init__(self, port):
        self.port, self.spoken = port, set()

    async def serve(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        first = await reader.read(65536)
        self.spoken.add("socks5" if first.startswith(SOCKS5) else "http")
        if first.startswith(SOCKS5):
            writer.write(SOCKS5 + b"\x00")  # no password is needed
            await reader.readexactly(10)  # where to connect
            writer.write(SOCKS5 + b"\x00\x00\x01" + bytes(6))
        elif first.startswith(b"CONNECT"):
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
        else:
            far_writer.write(first)
        await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))


async def relay(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.fixture
async def server():
    async with TelegramServer() as server:
        yield server


@pytest.fixture
async def proxy(server):
    proxy = Proxy(server.port)
    async with await asyncio.start_server(proxy.serve, "127.0.0.1", 0) as listening:
        proxy.address = f"127.0.0.1:{listening.sockets[0].getsockname()[1]}"
        yield proxy


@pytest.fixture
def dead_end():
    """An address of ours on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{reserved.getsockname()[1]}"


async def failure_at(root, token, seconds=20):
    async with Transport(seconds) as transport:
        with pytest.raises(NetworkError) as failure:
            await transport.post(f"{root}/bot{token}/getMe")
    assert token not in str(failure.value)
    return failure.value


@pytest.mark.parametrize(
    ("name", "prefix", "spoken"),
    [
        ("HTTP_PROXY", "", "http"),
        ("http_proxy", "http://", "http"),
        ("ALL_PROXY", "http://moi:secret@", "http"),
        ("ALL_PROXY", "socks5://", "socks5"),
        ("HTTP_PROXY", "socks5h://", "socks5"),
    ],
)
async def test_a_proxy_is_spoken_to_in_its_own_protocol(server, proxy, monkeypatch, name, prefix, spoken):
    monkeypatch.setenv(name, prefix + proxy.address)

    assert await TelegramService(server.token, server.url).check() == "@motamot_bot"
    assert proxy.spoken == {spoken}


async def test_a_host_in_no_proxy_is_called_directly(server, proxy, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", proxy.address)
    monkeypatch.setenv("NO_PROXY", "localhost,127.0.0.1")

    assert await TelegramService(server.token, server.url).check() == "@motamot_bot"
    assert proxy.spoken == set()


@pytest.mark.parametrize("form", ["socks4://moi:secret@{}", "socks://{}/", "http://moi:secret@{}x"])
async def test_a_proxy_that_cannot_be_used_is_named_without_its_password(server, proxy, monkeypatch, form):
    monkeypatch.setenv("ALL_PROXY", form.format(proxy.address))

    with pytest.raises(PlatformDownError, match=r"ALL_PROXY.*socks5://") as failure:
        await TelegramService(server.token, server.url).check()

    assert "secret" not in str(failure.value)
    assert not server.calls


async def test_a_request_that_found_no_server_has_not_arrived(server, dead_end):
    assert not may_have_arrived(await failure_at(f"http://{dead_end}", server.token))


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_request_that_found_no_proxy_has_not_arrived(server, dead_end, monkeypatch, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://{dead_end}")

    assert not may_have_arrived(await failure_at(server.url, server.token))


async def test_a_request_whose_tunnel_was_refused_has_not_arrived(server, proxy, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", proxy.address)

    assert not may_have_arrived(await failure_at(server.url.replace("http", "https"), server.token))
    assert proxy.spoken == {"http"}


async def test_a_request_made_while_the_bot_stops_has_not_arrived(server):
    async with Transport(20) as transport:
        pass

    with pytest.raises(NetworkError) as failure:
        await transport.post(f"{server.url}/bot{server.token}/getMe")

    assert not may_have_arrived(failure.value)


@pytest.mark.parametrize(("fault", "seconds"), [("drop", 20), ("hang", 0.1), (502, 20)])
async def test_a_request_that_got_through_a_proxy_may_have_arrived(
    server, proxy, monkeypatch, fault, seconds
):
    monkeypatch.setenv("ALL_PROXY", f"socks5://{proxy.address}")
    server.fail("getMe", fault)

    assert may_have_arrived(await failure_at(server.url, server.token, seconds))
