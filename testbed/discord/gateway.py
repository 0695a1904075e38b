"""The gateway: sessions that outlive their socket, so that they can be resumed."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import uuid4

from aiohttp import WSMsgType, web

from testbed.discord.model import Guild, User
from testbed.loopback import Json, Loopback, cut

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
_DIRECT_MESSAGES = 1 << 12
_GUILDS_PER_SHARD = 2500


class _CloseError(Exception):
    """Its arguments are the close code and the reason."""


@dataclass(eq=False)
class _Socket:
    request: web.Request
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)

    def send(self, op: int, data: object = None) -> None:
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))


@dataclass(eq=False)
class _Session:
    socket: _Socket | None
    id: str = field(default_factory=lambda: uuid4().hex)
    intents: int = 0
    sequence: int = 0
    recent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=1000))

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.socket:
            self.socket.outbox.put_nowait(frame)


class Gateway:
    def __init__(
        self, server: Loopback, token: str, bot: User, guilds: dict[int, Guild], shards: int
    ) -> None:
        self.connections = self.identifies = self.resumes = self.heartbeats = 0
        self.shards = shards
        self._server, self._token, self._bot, self._guilds = server, token, bot, guilds
        self._sessions: dict[int, _Session] = {}

    @property
    def url(self) -> str:
        return f"ws://127.0.0.1:{self._server.port}/"

    @property
    def connected(self) -> bool:
        return sum(session.socket is not None for session in self._sessions.values()) == self.shards

    def dispatch(self, guild: Guild | None, event: str, data: Json) -> None:
        """With no session the event is lost; with one that has no socket, it waits for a RESUME."""
        session = self._sessions.get(self._shard_of(guild))
        if session and (event != "MESSAGE_CREATE" or session.intents & _DIRECT_MESSAGES):
            session.dispatch(event, data)

    def drop(self, *, resumable: bool = True) -> None:
        """Cut every connection, with no closing handshake."""
        for session in self._sessions.values():
            if session.socket:
                cut(session.socket.request)
            session.socket = None
        if not resumable:
            self._sessions.clear()

    def revoke_token(self) -> None:
        self._token = uuid4().hex
        self.drop()

    def _shard_of(self, guild: Guild | None) -> int:
        return (guild.id >> 22) % self.shards if guild else 0

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        websocket = web.WebSocketResponse(compress=False)
        await websocket.prepare(request)
        self.connections += 1
        socket = _Socket(request)
        socket.send(HELLO, {"heartbeat_interval": 41250})
        writer = asyncio.create_task(_write(websocket, socket))
        try:
            async for frame in websocket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(socket, frame.json())
                    self._server.changed()
        except _CloseError as error:
            code, reason = error.args
            self._server.violations.append(f"gateway: {code} {reason}")
            await websocket.close(code=code, message=reason.encode())
        finally:
            writer.cancel()
            for session in self._sessions.values():
                if session.socket is socket:
                    session.socket = None
        return websocket

    def _receive(self, socket: _Socket, frame: Json) -> None:
        op, data = frame["op"], frame["d"]
        if op in (IDENTIFY, RESUME) and data["token"].removeprefix("Bot ") != self._token:
            raise _CloseError(4004, "Authentication failed.")
        if op == HEARTBEAT:
            self.heartbeats += 1
            socket.send(HEARTBEAT_ACK)
        elif op == IDENTIFY:
            self._identify(socket, data)
        elif op == RESUME:
            self._resume(socket, data)

    def _identify(self, socket: _Socket, data: Json) -> None:
        shard, shards = data.get("shard", (0, 1))
        if data.get("intents", 0) & _PRIVILEGED_INTENTS:
            raise _CloseError(4014, "Disallowed intent(s).")
        if not 0 <= shard < shards:
            raise _CloseError(4010, "Invalid shard.")
        if shards != self.shards:
            self.shards, self._sessions = shards, {}
        guilds = [guild for guild in self._guilds.values() if self._shard_of(guild) == shard]
        if len(guilds) > _GUILDS_PER_SHARD:
            raise _CloseError(4011, "Sharding required.")
        self.identifies += 1
        session = self._sessions[shard] = _Session(socket, intents=data.get("intents", 0))
        ready = {
            "v": 10,
            "user": self._bot.wire(),
            "application": {"id": str(self._bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", {"unavailable": False} | guild.wire(self._bot))

    def _resume(self, socket: _Socket, data: Json) -> None:
        session = next((known for known in self._sessions.values() if known.id == data["session_id"]), None)
        if session is None or data["seq"] + 1 < session.recent[0][0]:
            socket.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.socket = socket
        for sequence, frame in session.recent:
            if sequence > data["seq"]:
                socket.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})


async def _write(websocket: web.WebSocketResponse, socket: _Socket) -> None:
    with suppress(ConnectionError):
        while True:
            await websocket.send_str(await socket.outbox.get())
