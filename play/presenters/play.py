"""The felt while a round is being played: the piles, the hand, the buttons, and what to do next."""

from typing import NamedTuple

from engine.card import Card
from engine.moves import BIG_GIN, TAKE, Action, Move, parse_move
from engine.round import Phase
from engine.view import View
from play.preferences import SORTS
from play.presenters.hand import HandCard, knock_label, rows
from play.sitting import Sitting

FEW_LEFT = 4


class Stock(NamedTuple):
    size: int
    open: bool
    hinted: bool
    warning: str


class Pile(NamedTuple):
    top: Card | None
    deep: bool
    open: bool
    hinted: bool
    limit: int
    doubled: bool


class Button(NamedTuple):
    id: str
    tap: str
    label: str
    enabled: bool = True
    look: str = ""
    focus: bool = False


class Count(NamedTuple):
    deadwood: int
    before_draw: int
    preview: int | None
    sort: str
    next_sort: str
    hints: bool


class Play(NamedTuple):
    stock: Stock
    pile: Pile
    message: str
    tone: str
    deadwood: Count
    rows: tuple[list[HandCard], list[HandCard]]
    buttons: tuple[Button, ...]
    sorted_by_melds: bool


def play(sitting: Sitting, them: str, sort: str) -> Play:
    view, marks, picked, own_order = sitting.view, sitting.marks, sitting.picked, sitting.seat.order
    hint = parse_move(marks["hint"]) if "hint" in marks else None
    asked = bool(marks.get("asked"))
    if asked and picked:
        message, tone = (
            f"{picked.label} makes gin! Press Gin, or discard it again to play on.",
            "ask",
        )
    elif hint:
        message, tone = marks["reason"], "hint"
    else:
        message, tone = _prompt(sitting, them), ""
    return Play(
        stock=Stock(
            size=view.stock_count,
            open=view.my_turn and view.phase is Phase.DRAW,
            hinted=hint is not None and hint.action is Action.DRAW,
            warning=_warning(view),
        ),
        pile=Pile(
            top=view.pile[-1] if view.pile else None,
            deep=len(view.pile) > 1,
            open=view.allows(TAKE),
            hinted=hint is not None and hint.action is Action.TAKE,
            limit=view.limit,
            doubled=view.multiplier > 1,
        ),
        message=message,
        tone=tone,
        deadwood=Count(
            deadwood=view.deadwood,
            before_draw=view.deadwood_before_draw,
            preview=view.leaves.get(picked) if picked else None,
            sort="mine" if own_order else sort,
            next_sort=sort if own_order else SORTS[(SORTS.index(sort) + 1) % len(SORTS)],
            hints=not sitting.with_friend,
        ),
        rows=rows(view, sort, own_order, picked, hint.card if hint else None),
        buttons=_buttons(sitting, hint, asked),
        sorted_by_melds=sort == "melds" and not own_order,
    )


def _prompt(sitting: Sitting, them: str) -> str:
    view = sitting.view
    if sitting.friend_left:
        return "Your friend has left. You can close this match."
    if not view.my_turn:
        days = " It has been three days." if sitting.may_close else ""
        return f"Waiting for {them}…{days}"
    if view.phase is Phase.UPCARD:
        return f"Your turn: take {view.pile[-1].label} or pass."
    if view.phase is Phase.DRAW and view.allows(TAKE):
        return f"Your turn: tap the stock to draw, or take {view.pile[-1].label}."
    if view.phase is Phase.DRAW:
        return "You both passed. Tap the stock to draw."
    if view.allows(BIG_GIN):
        return "All eleven cards meld: declare Big Gin!"
    if sitting.picked is None:
        return "Tap a card to pick it."
    if sitting.picked in view.knocks:
        gin = view.leaves[sitting.picked] == 0
        return "That is gin!" if gin else "You can knock, or tap it again to discard."
    return "Tap it again to discard."


def _warning(view: View) -> str:
    for left, noun in ((view.draws_left, "draw"), (view.takes_left, "take")):
        if left <= FEW_LEFT:
            return f"{left} {noun}{'s' * (left != 1)} to the wall" if left else "Last turn"
    return ""


def _buttons(sitting: Sitting, hint: Move | None, asked: bool) -> tuple[Button, ...]:
    view, picked = sitting.view, sitting.picked

    def look(action: Action, main: bool) -> str:
        return "main " * main + "hinted" * (hint is not None and hint.action is action)

    if sitting.may_close:
        return (Button("close", "close", "Close this match"),)
    if view.phase is Phase.UPCARD:
        mine = view.my_turn
        return (
            Button(
                "take", f"take {view.pile[-1]}", "Take it", mine, look(Action.TAKE, False), mine
            ),
            Button("pass", "pass", "Pass", mine, look(Action.PASS, False)),
        )
    label = f"Discard {picked.label}{' anyway' * asked}" if picked else "Discard"
    discard = Button("discard", f"discard {picked or ''}", label, picked is not None)
    if view.allows(BIG_GIN):
        return discard, Button(
            "big-gin", "big-gin", "Gin: Big Gin", True, look(Action.BIG_GIN, True)
        )
    words = knock_label(view, picked)
    label = words or ("Knock" if view.limit else "Gin")
    return discard, Button(
        "knock", f"knock {picked or ''}", label, bool(words), look(Action.KNOCK, True)
    )
