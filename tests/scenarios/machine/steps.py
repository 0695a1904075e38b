"""The single steps of the crowd: who acts, what they type or press, and the check after each."""

from bot.chat.arguments import Choice, Flag, Number
from bot.chat.request import Call, Typed
from core.rules.letters import ALPHABET
from tests.scenarios.machine.reading import controls
from tests.scenarios.machine.town import ADDRESSES, NAMES

CITIES = ("Montréal", "Nouméa", "Papeete", "Paris", "Tokyo", "Kiritimati")
_JUNK = ("zzzzz", "bravo !", "2 5", "non", "annuler", "stop", "facile", "mes défis", "TARIE=01002", "_A__ON")


class Steps:
    def __init__(self, town, watch):
        self.town, self.watch, self.dice = town, watch, town.dice
        self.account, self.address = None, None

    def become(self, account):
        self.account = account
        self.address = self.dice.choice([None, *self.own_addresses()])

    def own_addresses(self):
        return [address for address in ADDRESSES if address.platform is self.account.platform]

    async def ask(self, content, is_admin=False, is_press=False):
        self.town.clock.advance(seconds=self.dice.choice((3, 5, 20)))
        delay = self.dice.choice((30, 900)) if self.dice.random() < 0.02 else 0
        reply = self.watch.check(
            await self.town.ask(self.account, self.address, content, is_admin, delay, is_press)
        )
        if (action := getattr(reply, "action", None)) and self.dice.random() < 0.9:
            self.address = None
            return await self.ask(Call.of(action))
        return reply

    async def type(self, line, is_admin=False):
        return await self.ask(Typed(line), is_admin)

    async def press(self, control):
        asks = getattr(control, "typed", "")
        typed = [self.word_for(getattr(control.verb, "game", None))] if asks else []
        return await self.ask(
            Call.of(control.verb.action, *typed), self.dice.random() < 0.3, is_press=not asks
        )

    async def press_on(self, screen, *verbs):
        """One of its buttons for those verbs, if it has any."""
        found = [each for each in controls(screen) if each.verb.name in verbs]
        return await self.press(self.dice.choice(found)) if found else None

    async def tick(self):
        self.watch.check(await self.town.happen("tick", self.town.tick()))

    # What is typed

    def current_game(self):
        facts = self.watch.facts
        return facts.current_game.get(facts.player_of.get(self.account.user_id))

    def word_for(self, game_id, right=0.35):
        game, luck = self.watch.facts.games.get(game_id), self.dice.random()
        if game is None or not game.words or luck > 0.93:
            return self.dice.choice((*_JUNK, self.any_word(5)))
        answer = next((word for word in game.words if word not in game.moves), game.words[0])
        if luck < right:
            return answer.lower()
        if game.variant == "hangman":
            return self.dice.choice(ALPHABET)
        return self.any_word(len(answer), answer[0] if game.variant == "initiale" else "")

    def any_word(self, length, first=""):
        words = [word for word in self.town.lexicon.answers(length) if word.startswith(first)]
        return self.dice.choice(words).lower() if words else "zzzzz"

    def value_for(self, option):
        match option:
            case Choice():
                return str(self.dice.choice(option.values))
            case Number():
                return str(self.dice.choice(option.allowed[:8]))
            case Flag():
                return option.typed
        return self.dice.choice((self.word_for(self.current_game()), *self.dice.sample((*NAMES, *CITIES), 1)))
