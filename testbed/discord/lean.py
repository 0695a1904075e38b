"""A Discord that checks no answer, so that a benchmark measures the bot and not this server."""

import json
import time
from typing import Any

from aiohttp import web

from testbed.discord.model import Answer, Message
from testbed.discord.people import DiscordServer
from testbed.discord.rest import REPLY
from testbed.loopback import json_response, read_body


class LeanDiscord(DiscordServer):
    """A direct reply is sent back whole, as Discord does, and is not kept. Anything else is still checked."""

    async def _handle(self, name: str, operation: Any, request: web.Request) -> web.Response:
        if name != "callback":
            return await super()._handle(name, operation, request)
        fields, uploads = await read_body(request)
        body = json.loads(fields["payload_json"]) if uploads else fields
        if body["type"] != REPLY:
            return await super()._handle(name, operation, request)
        asked, data = self._rest.interactions.pop(request.match_info["token"]), body["data"]
        message = Message(
            int(asked.payload["id"]),
            asked.channel,
            self.now(),
            data.get("flags", 0),
            data.get("content") or "",
            data.get("components") or [],
            attachments={str(number): file for number, file in enumerate(uploads.values())},
        )
        latency = time.monotonic() - asked.started
        asked.resolve(Answer("message", message.content, [], message.files, True, latency, asked))
        summary = {
            "id": asked.payload["id"],
            "type": asked.payload["type"],
            "response_message_id": message.id,
        }
        resource = {"type": REPLY, "message": message.wire(self.bot)}
        return json_response({"interaction": summary, "resource": resource})
