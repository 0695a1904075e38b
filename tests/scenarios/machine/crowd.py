"""What people do, drawn at random. Some acts take several steps, or chance would seldom get that far."""

import re
from datetime import timedelta

from bot.chat.request import Call, Typed
from bot.features.games.verbs import ShowGame
from bot.features.navigation import COMMANDS
from core.model.people import Platform
from core.play.people import administration
from tests.scenarios.machine.reading import controls, text_of
from tests.scenarios.machine.steps import CITIES, Steps
from tests.scenarios.machine.town import ADDRESSES, NAMES

_DAILY = ("/wordle", "/wordle", "/wordle", "/pendu jour", "/initiale")
_UNRATED = ("/libre", "/libre", "/libre salon", "/libre initiale", "/pendu", "/archives 1", "/archives 2")
# More than two days behind, the bot refuses to start.
_MOST_BEHIND_SECONDS = 86400


class Crowd(Steps):
    def __init__(self, town, watch):
        super().__init__(town, watch)
        self.acts = {
            self.play_daily: 14,
            self.play_unrated: 7,
            self.guess: 8,
            self.any_command: 10,
            self.press_own_button: 14,
            self.press_any_button: 10,
            self.take_hints: 6,
            self.share: 5,
            self.share_twice: 2,
            self.challenge: 4,
            self.run_course: 1.5,
            self.play_a_round: 2,
            self.look_at_profile: 2,
            self.change_zone: 1.5,
            self.leave_ranking: 1,
            self.depart: 1,
            self.remove_bot: 1,
            self.try_for_a_second_go: 2,
            self.link: 1,
            self.play_twice_then_link: 2,
            self.restart: 1.5,
            self.wait: 6,
            self.cross_midnight: 3,
            self.set_clock_back: 1,
            self.read_without_joining: 4,
            self.wriggle_in_mid_game: 4,
            self.jump_east_in_mid_game: 1,
            self.play_at_the_last_minute: 2,
        }

    async def settle_in(self):
        await self.tick()
        for address, city in zip(ADDRESSES, CITIES, strict=False):
            self.address = address
            self.account = self.dice.choice(
                [one for one in self.town.accounts if one.platform is address.platform]
            )
            await self.type(f"/config fuseau {city}", is_admin=True)
            await self.type("/config annonce", is_admin=True)

    async def act(self, times):
        """Every act at least once, however rare."""
        acts = [
            *self.acts,
            *self.dice.choices(list(self.acts), list(self.acts.values()), k=times - len(self.acts)),
        ]
        self.dice.shuffle(acts)
        for act in acts:
            self.become(self.dice.choice(self.town.accounts))
            await act()

    async def play_on(self, screen, most=6):
        for _ in range(self.dice.randint(1, most)):
            boards = [each for each in controls(screen) if getattr(each, "typed", "")]
            if not boards:
                break
            reply = await self.press(boards[0])
            screen = reply if controls(reply) else screen
        return screen

    async def play_daily(self):
        screen = await self.play_on(await self.type(self.dice.choice(_DAILY)), most=9)
        if self.dice.random() < 0.3:
            await self.press_on(screen, ShowGame.name)
        if self.dice.random() < 0.3:
            await self.publish(screen)

    async def play_unrated(self):
        screen = await self.play_on(await self.type(self.dice.choice(_UNRATED)))
        if self.dice.random() < 0.3:
            await self.press_on(screen, "dare")
        if self.dice.random() < 0.3:
            await self.publish(await self.press_on(screen, "review"))

    async def guess(self):
        command = self.dice.choice(("", "", "/wordle ", "/pendu ", "/libre ", "/libre salon ", "/mot "))
        await self.type(command + self.word_for(self.current_game()))

    async def any_command(self):
        verb = self.dice.choice(COMMANDS)
        values = [self.value_for(option) if self.dice.random() < 0.4 else "" for option in verb.options]
        has_named_options = self.account.platform is Platform.DISCORD
        line = Typed(" ".join([f"/{verb.name}", *values]))
        content = Call(verb.name, tuple(values)) if has_named_options else line
        await self.ask(content, is_admin=self.dice.random() < 0.5)

    async def press_own_button(self):
        if screens := list(self.town.screens[self.account]):
            await self.browse(self.dice.choice(screens[-self.dice.choice((2, 40)) :]))

    async def press_any_button(self):
        if screens := self.town.screens[None]:
            await self.browse(self.dice.choice(screens))

    async def browse(self, message):
        self.address = next(
            (each for each in self.own_addresses() if each.external_id == message.external_id), self.address
        )
        screen = message.content
        for _ in range(self.dice.randint(1, 3)):
            if controls(screen):
                screen = await self.press(self.dice.choice(controls(screen)))

    async def take_hints(self):
        screen = await self.play_on(await self.type(self.dice.choice((*_DAILY, *_UNRATED))), most=1)
        for _ in range(self.dice.randint(1, 4)):
            if self.dice.random() < 0.2:
                self.town.clock.advance(minutes=5)
            screen = await (
                self.press_on(screen, "hint", "buy") if self.dice.random() < 0.5 else self.type("/solveur")
            )

    async def share(self):
        if screens := self.town.screens[self.account]:
            finished = [each.content for each in screens if "Le mot était" in text_of(each.content)]
            screen = self.dice.choice(finished or [None])
            await self.publish(await self.press_on(screen, "review") if self.dice.random() < 0.3 else screen)

    async def publish(self, screen):
        choices = await self.press_on(screen, "share")
        for _ in range(self.dice.randint(1, 2)):
            await self.press_on(choices, "share")

    async def share_twice(self):
        """The same result, to the same place."""
        self.address = self.dice.choice(self.own_addresses())
        screen = await self.type("/wordle")
        if game := getattr(screen, "board_of", None):
            screen = await self.ask(Call.of(f"move:{game}", self.word_for(game, right=1)))
        choices = await self.press_on(screen, "share")
        places = [each for each in controls(choices) if each.verb.name == "share"]
        for place in places[:1] * 2:
            await self.press(place)
        await self.press_on(screen, "share")

    async def challenge(self):
        chosen = f"{self.any_word(5)} {self.any_word(6)}"
        await self.type("/defi " + self.dice.choice(("", "2 pendu", "initiale 1 h", "6 lettres", chosen)))
        cards = [each for each in self.town.screens[None] if text_of(each.content).startswith("⚔️")]
        for card in cards[-1:] * self.dice.randint(0, 2):
            self.become(self.dice.choice(self.town.accounts))
            await self.play_on(await self.press_on(card.content, "defi"))

    async def play_a_round(self):
        """Scheduled for the hour that it is there."""
        self.address = address = self.dice.choice(self.own_addresses())
        await self.type("/config manche stop", is_admin=True)
        world = self.town.world
        community = await administration.community_at(world, address)
        await self.type(f"/config manche {world.clock.in_zone(*community.zone).hour()}", is_admin=True)
        await self.tick()
        for message in [each for each in self.town.step.messages if "La manche" in text_of(each.content)]:
            for _ in range(2):
                await self.browse(message)
                self.become(self.dice.choice(self.town.accounts))

    async def run_course(self):
        await self.play_on(await self.press_on(await self.type("/parcours"), "run"), most=15)

    async def look_at_profile(self):
        await self.type("/profil " + self.dice.choice(("", *NAMES)))

    async def change_zone(self):
        command = self.dice.choice(("/options", "/options", "/config"))
        await self.type(f"{command} fuseau {self.dice.choice(CITIES)}", is_admin=True)

    async def leave_ranking(self):
        await self.press_on(await self.ask(Call("listed")), "listed")

    async def depart(self):
        """The platform tells the bot, or leaves it to find out."""
        address, world, user = self.dice.choice(self.own_addresses()), self.town.world, self.account.user_id
        self.town.departed.add((address.external_id, user))
        if self.dice.random() < 0.5:
            leaving = administration.member_departed(world, address.platform, address.external_id, user)
            self.watch.check(await self.town.happen(f"{user} leaves {address.external_id}", leaving))

    async def remove_bot(self):
        """And add it again, to a community of which it has forgotten everything."""
        self.address = address = self.dice.choice(self.own_addresses())
        leaving = administration.leave(self.town.world, address.platform, address.external_id)
        self.watch.check(await self.town.happen(f"the bot leaves {address.external_id}", leaving))
        await self.type("/config annonce", is_admin=True)

    async def erase(self):
        await self.press_on(await self.ask(Call("erase")), "erase")

    async def try_for_a_second_go(self):
        command = self.dice.choice(_DAILY)
        await self.play_on(await self.type(command), most=3)
        await self.erase()
        for trick in self.dice.choices((self.link, self.erase, self.change_zone, self.switch_account), k=2):
            await trick()
        await self.play_on(await self.type(command), most=2)

    async def switch_account(self):
        twins = (each for each in self.town.accounts if each.name == self.account.name)
        self.become(next(each for each in twins if each != self.account))

    async def link(self):
        if copy := getattr(await self.ask(Call("link")), "copy", None):
            await self.switch_account()
            self.address = None
            await self.type(copy.text)

    async def play_twice_then_link(self):
        for _ in range(2):
            await self.play_on(await self.type("/wordle"), most=3)
            await self.switch_account()
        await self.link()

    async def restart(self):
        self.watch.check(await self.town.happen("restart", self.town.restart()))

    async def wait(self):
        self.town.clock.advance(minutes=self.dice.choice((1, 10, 60, 240)))
        if self.dice.random() < 0.8:
            await self.tick()

    async def cross_midnight(self):
        """With a board on screen. The tick may come before the next move, or after."""
        screen = await self.type(self.dice.choice(_DAILY))
        self.town.clock.advance(seconds=self.own_clock().seconds_to_tomorrow())
        if self.dice.random() < 0.5:
            await self.tick()
            if self.dice.random() < 0.5:
                await self.set_clock_back()
        await self.play_on(screen, most=2)

    async def play_at_the_last_minute(self):
        command = self.dice.choice(_DAILY)
        await self.type(command)
        self.town.clock.advance(seconds=max(0, self.own_clock().seconds_to_tomorrow() - 600))
        screen = await self.start(command)
        self.town.clock.advance(minutes=self.dice.choice((15, 15, 45)))
        await self.tick()
        if self.dice.random() < 0.5:
            await self.play_on(await self.type(command))
        await self.play_on(screen)

    async def read_without_joining(self):
        """The latest announcement of every community, used or not. They try the word that one gives."""
        await self.tick()
        for external_id, post in list(self.town.announcements.items()):
            self.address = None
            seen = text_of(post)
            if self.dice.random() < 0.5:
                self.address = next(
                    (each for each in self.own_addresses() if each.external_id == external_id), None
                )
                seen += text_of(await self.press_on(post, "reveal") or post)
            for word in re.findall(r"était (\w+)", seen)[:1]:
                self.address = None
                await self.type(f"/wordle {word}")

    async def wriggle_in_mid_game(self):
        command = self.dice.choice(_DAILY)
        screen = await self.start(command)
        ways_out = (self.change_zone, self.change_zone, self.leave_and_rejoin, self.look_around, self.link)
        for way_out in self.dice.choices((*ways_out, self.erase), k=2):
            await way_out()
        await self.play_on(await self.type(command), most=2)
        await self.play_on(screen)

    async def jump_east_in_mid_game(self):
        """From a zone that is a day behind."""
        await self.erase()
        await self.type("/options fuseau Papeete")
        screen = await self.start(self.dice.choice(_DAILY))
        await self.type("/options fuseau Kiritimati")
        await self.play_on(screen)

    async def start(self, command):
        """A daily game's board, after one move that does not win it."""
        screen = await self.type(command)
        if game := getattr(screen, "board_of", None):
            await self.ask(Call.of(f"move:{game}", self.word_for(game, right=0)))
        return screen

    async def leave_and_rejoin(self):
        await self.depart()
        await self.look_around()

    async def look_around(self):
        for address in self.own_addresses():
            self.address = address
            await self.type("/classement")

    def own_clock(self):
        facts = self.watch.facts
        return facts.clocks[facts.player_of[self.account.user_id]]

    async def set_clock_back(self):
        back = timedelta(minutes=self.dice.choice((1, 10, 60, 300))).total_seconds()
        if self.town.world.clock.seconds_behind() + back < _MOST_BEHIND_SECONDS:
            self.town.clock.advance(seconds=-back)
            await self.dice.choice((self.tick, self.restart, self.guess))()
