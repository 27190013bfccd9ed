"""The felt while a round is being played: the piles, the hand, the buttons, and what to do next."""

from typing import NamedTuple

from engine.card import Card, cards_in
from engine.coach.review import warn
from engine.moves import BIG_GIN, TAKE, Action, Move
from engine.round import OFFERS, Phase
from play.models.preferences import Preferences
from play.site.wording import site
from play.table.presenters.hand import HandCard, Sort, rows, sorts
from play.table.storage.seated import SeatedMatch
from play.table.wording import coach
from play.table.wording import felt as words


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
    href: str = ""
    """With an address in place of a tap, it is a link."""


class Count(NamedTuple):
    deadwood: int
    """Of the loose cards that the hand shows, be they ten or eleven."""
    preview: int | None
    """What the picked card would leave."""
    after_throw: str
    """Until one is picked: what the best would leave, in words."""


class Felt(NamedTuple):
    stock: Stock
    pile: Pile
    message: str
    tone: str
    deadwood: Count
    sort: Sort
    helper: str
    """The button beside the count: `hint`, `phrases` or none."""
    rows: tuple[list[HandCard], list[HandCard]]
    buttons: tuple[Button, ...]
    sorted_by_melds: bool
    button_only: bool
    taken: tuple[Card, ...]
    """The cards that the other player took and still holds, if they are to stay in view."""
    may_undo: bool | None
    """None at a table that has no Undo."""
    discards: str = ""
    """What each player has thrown, at a table where the player did not watch it happen."""


def felt(seated: SeatedMatch, them: str, preferences: Preferences) -> Felt:
    view, hint, picked = seated.view, seated.hint, seated.picked
    sorting = sorts(seated.seat, preferences.sort)
    message, tone = _message(seated, them, preferences)
    shows_taken = preferences.shows_taken(seated.other.level)
    return Felt(
        stock=Stock(
            size=view.stock_count,
            open=view.my_turn and view.phase is Phase.DRAW,
            hinted=hint is not None and hint.action is Action.DRAW,
            warning=words.wall_warning(view),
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
            deadwood=view.arrangement.deadwood,
            preview=view.leaves.get(picked) if picked else None,
            after_throw="" if picked else words.after_throw(view),
        ),
        sort=sorting,
        helper=_helper(seated),
        rows=rows(view, preferences.sort, seated.seat, picked, hint.card if hint else None),
        buttons=_buttons(seated, hint),
        sorted_by_melds=sorting.shown == "melds",
        button_only=preferences.button_only,
        taken=tuple(cards_in(view.theirs.holds)) if shows_taken else (),
        may_undo=seated.last_decision is not None if seated.match.traits.hints else None,
    )


def _message(seated: SeatedMatch, them: str, preferences: Preferences) -> tuple[str, str]:
    """What the table says, and its tone."""
    view, picked, held = seated.view, seated.picked, seated.warned_of
    if seated.asked and picked:
        return words.in_a_meld(picked) if view.leaves[picked] else words.makes_gin(picked), "ask"
    if seated.hint:
        meant = Move(Action.DISCARD, picked) if picked else None
        return coach.advice(view, seated.hint, meant), "hint"
    if held and held.card == picked and (mistake := warn(view, held)):
        return site.aloud(coach.warning(mistake), words.insist()), "ask"
    prompt = _prompt(seated, them, preferences.button_only)
    if picked:
        return prompt, ""
    if "undone" in seated.highlights:
        return site.aloud(words.undone(), prompt), ""
    if preferences.warnings and seated.match.traits.hints and view.knocks:
        return words.can_knock(gin=not view.deadwood), "hint"
    return prompt, ""


def _helper(seated: SeatedMatch) -> str:
    if seated.match.traits.hints:
        return "hint"
    return "phrases" if seated.match.traits.live and seated.other.visitor_id else ""


def _prompt(seated: SeatedMatch, them: str, button_only: bool) -> str:
    if seated.friend_left and seated.may_close:
        return words.friend_left()
    if not seated.view.my_turn:
        return words.waiting(them, seated.match.patience if seated.may_close else None)
    return words.prompt(seated.view, seated.picked, button_only)


def _buttons(seated: SeatedMatch, hint: Move | None) -> tuple[Button, ...]:
    view, picked = seated.view, seated.picked

    def look(action: Action, usual: str = "") -> str:
        return f"{usual} hinted" if hint is not None and hint.action is action else usual

    if seated.may_close:
        return (Button("close", "close", words.button("close")),)
    if view.phase in OFFERS:
        mine, may_take, take = view.my_turn, view.allows(TAKE), f"take {view.pile[-1]}"
        only_pass = mine and not may_take
        return (
            Button("take", take, words.button("take"), may_take, look(Action.TAKE), focus=may_take),
            Button("pass", "pass", words.button("pass"), mine, look(Action.PASS), focus=only_pass),
        )
    if view.allows(BIG_GIN):
        label = words.button("big-gin")
        go_out = Button("big-gin", "big-gin", label, True, look(Action.BIG_GIN, "main"))
    else:
        if allowed := picked in view.knocks:
            label = words.knock_with(view.leaves[picked])
        else:
            label = words.button("knock" if view.limit else "gin")
        go_out = Button(
            "knock", f"knock {picked or ''}", label, allowed, look(Action.KNOCK, "main")
        )
    if view.must_knock:
        return (go_out,)
    label = words.discard(picked, seated.asked)
    return Button("discard", f"discard {picked or ''}", label, picked is not None), go_out
