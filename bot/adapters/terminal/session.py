"""One player's conversation in a terminal. It is both a private chat and a community's only room."""

from rich.console import Console
from rich.text import Text as Line

from bot.adapters.terminal.downloads import downloaded
from bot.adapters.terminal.render import lines_of, menu_line
from bot.chat.illustration import spaced
from bot.chat.request import Call, Request, Typed
from bot.chat.router import Router
from bot.chat.screen import Button, Notice, Reply, Screen
from bot.chat.sender import NotSentError, Sender
from core.model.people import Account, Address, Community, Platform


class Session(Sender):
    def __init__(self, router: Router, player: str, server: str, console: Console) -> None:
        self._router = router
        self._account = Account(Platform.TERMINAL, player, player)
        self._address = Address(Platform.TERMINAL, server, server)
        self._console = console
        self._numbered: dict[str, Button] = {}
        self._just_numbered: list[Button] = []  # since the last request, which may print several screens

    async def send(self, line: str) -> None:
        """Answers a line: a command, a move, or the number of one of the last buttons shown."""
        button = self._numbered.get(line.strip())
        await self.ask(Call.of(button.verb.action) if button else Typed(line))

    async def ask(self, content: Call | Typed) -> None:
        request = Request(content, self._account, self._address, self._router.world.clock.now(), _is_admin)
        self._just_numbered = []
        self._show(await self._router.handle(request))

    def print(self, line: Line) -> None:
        # A script expects neither no-break spaces nor wrapped lines.
        line.plain = line.plain.replace("\u00a0", " ")
        self._console.print(line, soft_wrap=not self._console.is_terminal)

    def reaches(self, community: Community) -> bool:
        return community.external_id == self._address.external_id

    async def post(self, community: Community, room: str, screen: Screen, key: str) -> str:
        self._show(screen)
        return key

    async def edit(self, community: Community, room: str, message_id: str, screen: Screen) -> None:
        """Does nothing: what is printed stays as it is, and its command shows it afresh."""

    async def whisper(self, user_id: str, screen: Screen) -> None:
        if user_id != self._account.user_id:
            raise NotSentError("that player is not at this terminal")
        self._show(screen)

    def _show(self, reply: Reply) -> None:
        if not isinstance(reply, Screen):
            self.print(Line(reply.plain if isinstance(reply, Notice) else reply.text, "yellow"))
            if isinstance(reply, Notice) and reply.pattern:
                self.print(Line(spaced(reply.pattern), "bold"))
            return
        for block in reply.blocks:
            for line in lines_of(downloaded(block), self._console.is_terminal):
                self.print(line)
        self._offer([each for row in reply.buttons for button in row for each in button.choices or [button]])

    def _offer(self, buttons: list[Button]) -> None:
        entries = []
        for button in buttons:
            call = Call.of(button.verb.action)
            if button.typed:
                self.print(Line(button.typed, "dim"))
            elif button.verb.description:
                entries.append((" ".join(filter(None, [f"/{call.verb}", *call.arguments])), button))
            else:
                if button not in self._just_numbered:
                    self._just_numbered.append(button)
                entries.append((f"/{self._just_numbered.index(button) + 1}", button))
        numbered = {f"/{number}": button for number, button in enumerate(self._just_numbered, 1)}
        # A screen without any, such as an announcement, leaves the last ones usable.
        self._numbered = numbered or self._numbered
        for start in range(0, len(entries), 3):
            self.print(menu_line(entries[start : start + 3]))


async def _is_admin() -> bool:
    """Always true: whoever has the terminal has the database."""
    return True
