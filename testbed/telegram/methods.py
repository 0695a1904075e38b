"""The Bot API's methods, apart from polling. Each checks everything before it changes anything."""

import re
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Any

from testbed.loopback import Clock, File, Json
from testbed.telegram.model import ApiError, Chat, Message, Press, Toast, User, bad_request, present
from testbed.telegram.parameters import Parameters
from testbed.telegram.text import utf16_length

QUERY_SECONDS = 15
_PICTURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_RIGHTS = (
    *("manage_chat", "delete_messages", "manage_video_chats", "restrict_members", "promote_members"),
    *("change_info", "invite_users", "post_stories", "edit_stories", "delete_stories"),
)
_LONGEST_DESCRIPTIONS = {"description": 512, "short_description": 120}
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def membership(user: User, status: str) -> Json:
    member: Json = {"user": user.wire(), "status": status}
    if status == "administrator":
        member |= {"can_be_edited": False, "is_anonymous": False} | {f"can_{r}": True for r in _RIGHTS}
    return member | ({"until_date": 0} if status == "kicked" else {})


class Methods:
    def __init__(self, bot: User, now: Clock) -> None:
        self.bot, self.now = bot, now
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.presses: dict[str, Press] = {}
        self.commands: dict[str, dict[str, str]] = {}
        self.descriptions = dict.fromkeys(_LONGEST_DESCRIPTIONS, "")
        self._uploads: dict[str, File] = {}
        self.start_url = re.compile(
            rf"(?:https?://)?t\.me/(?i:{bot.username})\?start=([A-Za-z0-9_-]{{1,64}})"
        )
        self.by_name: dict[str, Callable[[Parameters], object]] = {
            "getMe": lambda _: self.bot.wire(),
            "getMyCommands": self._get_commands,
            "setMyCommands": self._set_commands,
            "getMyDescription": lambda _: {"description": self.descriptions["description"]},
            "getMyShortDescription": lambda _: {"short_description": self.descriptions["short_description"]},
            "setMyDescription": lambda given: self._describe(given, "description"),
            "setMyShortDescription": lambda given: self._describe(given, "short_description"),
            "sendMessage": lambda given: self._send(given, "text"),
            "sendPhoto": lambda given: self._send(given, "photo"),
            "sendDocument": lambda given: self._send(given, "document"),
            "editMessageText": self._edit_text,
            "editMessageCaption": self._edit_caption,
            "editMessageMedia": self._edit_media,
            "editMessageReplyMarkup": lambda given: self._edit(self._editable(given), given),
            "deleteMessage": self._delete,
            "answerCallbackQuery": self._answer,
            "getChat": self._get_chat,
            "getChatMember": self._get_member,
            "getChatAdministrators": self._get_admins,
        }

    def _chat(self, given: Parameters, *, sending: bool = False) -> Chat:
        if not given.string("chat_id"):
            raise bad_request("chat_id is empty")
        chat = self.chats.get(given.number("chat_id") or 0)
        if chat is None:
            raise bad_request("chat not found")
        if chat.migrated_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to
            )
        if chat.has_bot or (chat.type == "private" and not sending):
            return chat
        if chat.type == "private":
            reasons = {"kicked": "was blocked by the user", "left": "can't initiate conversation with a user"}
        else:
            reasons = {
                "kicked": f"was kicked from the {chat.type} chat",
                "left": f"is not a member of the {chat.type} chat",
            }
        raise ApiError(403, f"Forbidden: bot {reasons[chat.bot_status]}")

    def menu(self, chat: Chat, user: User) -> dict[str, str]:
        """The commands that this user is offered there: those of the narrowest scope that has any."""
        scopes = [f"chat:{chat.id}", "all_private_chats"]
        if chat.type != "private":
            scopes = [f"chat_member:{chat.id}:{user.id}", f"chat_administrators:{chat.id}", f"chat:{chat.id}"]
            scopes += ["all_chat_administrators", "all_group_chats"]
        applying = [each for each in scopes if "administrators" not in each or user.id in chat.admins]
        return next(filter(None, map(self.commands.get, [*applying, "default"])), {})

    def _get_commands(self, given: Parameters) -> list[Json]:
        """The list of that very scope, with no fallback to a wider one."""
        menu = self.commands.get(self._scope(given), {})
        return [{"command": name, "description": description} for name, description in menu.items()]

    def _set_commands(self, given: Parameters) -> bool:
        self.commands[self._scope(given)] = given.commands()
        return True

    def _scope(self, given: Parameters) -> str:
        scope = given.json("scope") or {"type": "default"}
        key = scope.get("type")
        if key in ("chat", "chat_administrators", "chat_member"):
            key += f":{self._chat(Parameters(scope, {})).id}"
            key += f":{scope['user_id']}" if "user_id" in scope else ""
        elif key not in _WIDE_SCOPES:
            raise bad_request("can't parse BotCommandScope: Unsupported type specified")
        language = given.string("language_code")
        return f"{key}/{language}" if language else str(key)

    def _describe(self, given: Parameters, which: str) -> bool:
        if len(given.string(which)) > _LONGEST_DESCRIPTIONS[which]:
            raise bad_request(f"{which} is too long")
        self.descriptions[which] = given.string(which)
        return True

    def _send(self, given: Parameters, kind: str) -> Json:
        chat = self._chat(given, sending=True)
        text, entities = given.text() if kind == "text" else given.caption()
        replied = self._replied(chat, given)
        # Outside forums a thread id is ignored: only a reply joins a post's comments.
        topic = given.number("message_thread_id") if chat.forum else None
        thread = topic or (replied.thread_id if replied else None)
        if thread and thread not in chat.topics:
            raise bad_request("message thread not found")
        if thread and chat.topics[thread] == "closed" and chat.bot_status != "administrator":
            raise bad_request("TOPIC_CLOSED")
        if not chat.text_allowed and chat.raw_codes:
            raise bad_request("CHAT_SEND_PLAIN_FORBIDDEN")
        if not chat.text_allowed:
            raise bad_request("not enough rights to send text messages to the chat")
        message = Message(
            chat,
            self.bot,
            self.now(),
            text,
            entities,
            given.keyboard(),
            thread_id=thread,
            reply_to=replied,
            force_reply=bool((given.json("reply_markup") or {}).get("force_reply")),
            silent=given.flag("disable_notification"),
            **({} if kind == "text" else self._media(chat, kind, given.string(kind), given)),
        )
        chat.writes.append(chat.post(message))
        return message.wire()

    def _replied(self, chat: Chat, given: Parameters) -> Message | None:
        reply = Parameters(given.json("reply_parameters") or given.fields, {})
        wanted = reply.number("message_id") or reply.number("reply_to_message_id")
        if wanted and wanted not in chat.messages and not reply.flag("allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
        return chat.messages.get(wanted or 0)

    def _media(self, chat: Chat, kind: str, reference: str, given: Parameters) -> Json:
        if kind not in ("photo", "document"):
            raise bad_request(f'can\'t parse InputMedia: type "{kind}" is unsupported')
        if not (chat.photos_allowed if kind == "photo" else chat.documents_allowed):
            code = f"CHAT_SEND_{'PHOTOS' if kind == 'photo' else 'DOCS'}_FORBIDDEN"
            raise bad_request(code if chat.raw_codes else f"not enough rights to send {kind}s to the chat")
        file = given.files.get(reference.removeprefix("attach://") or kind) or self._uploads.get(reference)
        if file is None:
            raise bad_request("wrong file identifier/HTTP URL specified")
        if not file.data:
            raise bad_request("file must be non-empty")
        if kind == "photo" and (not file.data.startswith(_PICTURES) or len(file.data) > 10 * 2**20):
            raise bad_request("IMAGE_PROCESS_FAILED")
        # The same bytes keep their id, so that sending a picture again is an unchanged edit.
        file_id = f"{kind}-{hash(file.data):x}"
        self._uploads[file_id] = file
        photo, document = (file.data, None) if kind == "photo" else (None, file)
        return {"photo": photo, "document": document, "file_id": file_id}

    def _editable(self, given: Parameters) -> Message:
        message = self._chat(given, sending=True).messages.get(given.number("message_id") or 0)
        if message is None:
            raise bad_request("message to edit not found")
        if not message.from_bot or message.force_reply:
            raise bad_request("message can't be edited")
        return message

    def _edit(self, message: Message, given: Parameters, **changes: Any) -> Json:
        """An edit that names no keyboard removes the one there was."""
        changes["rows"] = given.keyboard(editing=True)
        if all(getattr(message, name) == value for name, value in changes.items()):
            raise bad_request(_NOT_MODIFIED)
        vars(message).update(changes, edits=message.edits + 1, edit_date=self.now())
        message.chat.writes.append(message)
        return message.wire()

    def _edit_text(self, given: Parameters) -> Json:
        message = self._editable(given)
        if message.has_media:
            raise bad_request("there is no text in the message to edit")
        text, entities = given.text()
        return self._edit(message, given, text=text, entities=entities)

    def _edit_caption(self, given: Parameters) -> Json:
        message = self._editable(given)
        if not message.has_media:
            raise bad_request("there is no caption in the message to edit")
        text, entities = given.caption()
        return self._edit(message, given, text=text, entities=entities)

    def _edit_media(self, given: Parameters) -> Json:
        """A text message may gain a picture (since Bot API 7.11); nothing turns it back into text."""
        message = self._editable(given)
        media = replace(given, fields=given.json("media") or {})
        text, entities = media.caption()
        file = self._media(message.chat, media.string("type"), media.string("media"), given)
        return self._edit(message, given, text=text, entities=entities, **file)

    def _delete(self, given: Parameters) -> bool:
        chat = self._chat(given)
        message = chat.messages.get(given.number("message_id") or 0)
        if message is None:
            raise bad_request("message to delete not found")
        allowed = message.from_bot or chat.type == "private" or chat.bot_status == "administrator"
        if not allowed or self.now() - message.date > timedelta(hours=48):
            raise bad_request("message can't be deleted")
        chat.messages.pop(message.id).deleted = True
        return True

    def _answer(self, given: Parameters) -> bool:
        query, text, url = given.string("callback_query_id"), given.string("text"), given.string("url")
        press = self.presses.get(query)
        if press is None or (latency := time.monotonic() - press.started) > QUERY_SECONDS:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        if utf16_length(text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        if url and not self.start_url.fullmatch(url):
            raise bad_request("URL_INVALID")
        self.presses.pop(query).resolve(Toast(text, url or None, given.flag("show_alert"), latency))
        return True

    def _get_chat(self, given: Parameters) -> Json:
        chat = self._chat(given)
        gifts = (
            "unlimited_gifts",
            "limited_gifts",
            "unique_gifts",
            "premium_subscription",
            "gifts_from_channels",
        )
        permissions = {
            "can_send_messages": chat.text_allowed,
            "can_send_photos": chat.photos_allowed,
            "can_send_documents": chat.documents_allowed,
        }
        details: Json = {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(gifts, False),
        }
        details |= present(linked_chat_id=chat.channel_id)
        return chat.wire() | details | ({} if chat.type == "private" else {"permissions": permissions})

    def _get_member(self, given: Parameters) -> Json:
        chat, user_id = self._chat(given), given.number("user_id") or 0
        if user_id == self.bot.id:
            return membership(self.bot, chat.bot_status)
        if chat.hides_members and chat.bot_status != "administrator":
            raise bad_request("CHAT_ADMIN_REQUIRED")
        if user_id not in self.users:
            raise bad_request("user not found")
        status = (
            "administrator" if user_id in chat.admins else "member" if user_id in chat.members else "left"
        )
        return membership(self.users[user_id], status)

    def _get_admins(self, given: Parameters) -> list[Json]:
        return [membership(self.users[user_id], "administrator") for user_id in self._chat(given).admins]
