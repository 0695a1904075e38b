"""A screen's buttons as an inline keyboard. A menu is one button, which unfolds in its place."""

from collections.abc import Iterable, Sequence

from telegram import CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import InlineKeyboardButtonLimit, KeyboardButtonStyle

from bot.chat.screen import BACK, UNFOLD, Button, Key, Screen, Style, in_rows

FOLD = "-"  # starts the id of the button that folds a menu

_KEYS_PER_ROW, _CHOICES_PER_ROW = 7, 2
_COLOURS = {
    Style.MAIN: KeyboardButtonStyle.PRIMARY,
    Style.GOOD: KeyboardButtonStyle.SUCCESS,
    Style.DANGER: KeyboardButtonStyle.DANGER,
}
# Older apps show no colour, and not everyone tells red from green.
_MARKS = {Style.GOOD: "✓", Style.DANGER: "✗"}


def keyboard(screen: Screen, in_group: bool) -> InlineKeyboardMarkup:
    menu_ids = {id(menu): menu_id for menu_id, menu in _menus(screen).items()}
    # In private one simply types, so there is no need for a button that asks to.
    rows = [
        [
            _button(button, menu_ids.get(id(button), button.id))
            for button in row
            if (in_group or not button.typed) and not button.picks_role
        ]
        for row in screen.buttons
    ]
    if screen.copy and len(screen.copy.text) <= InlineKeyboardButtonLimit.MAX_COPY_TEXT:
        copy = InlineKeyboardButton(screen.copy.label, copy_text=CopyTextButton(screen.copy.text))
        rows.insert(1, [copy])
    return _markup([*in_rows(list(map(_key, screen.keys)), _KEYS_PER_ROW), *rows])


def after_menu_press(screen: Screen, in_group: bool, pressed: str) -> InlineKeyboardMarkup:
    """The choices of the menu that was pressed and a way back, or else the usual keyboard."""
    if (menu := _menus(screen).get(pressed)) is None:
        return keyboard(screen, in_group)
    choices = [_button(choice, choice.id) for choice in menu.choices]
    back = InlineKeyboardButton(BACK, callback_data=FOLD + menu.verb.action)
    return _markup([*in_rows(choices, _CHOICES_PER_ROW), [back]])


def _menus(screen: Screen) -> dict[str, Button]:
    """A screen's menus by id. They have the same verb, so the second's id starts with two signs."""
    menus = (button for row in screen.buttons for button in row if button.choices)
    return {UNFOLD * rank + menu.verb.action: menu for rank, menu in enumerate(menus, 1)}


def _button(button: Button, data: str) -> InlineKeyboardButton:
    label = f"{button.label} ▾" if button.choices else button.label
    return InlineKeyboardButton(label, callback_data=data, style=_COLOURS.get(button.style))


def _key(key: Key) -> InlineKeyboardButton:
    label = _MARKS.get(key.style, "") + key.label
    return InlineKeyboardButton(label, callback_data=key.verb.action, style=_COLOURS.get(key.style))


def _markup(rows: Iterable[Sequence[InlineKeyboardButton]]) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup([row for row in rows if row])
