"""What the table says aloud when it is asked. It tells only what the same table shows."""

from engine.card import cards_in
from play.site.wording import site
from play.table.presenters.parts import Table
from play.table.presenters.showdown import held, spoken_spread
from play.table.presenters.table import spoken_score
from play.table.storage.seated import SeatedMatch
from play.table.wording import answers as words
from play.table.wording import felt, players

TOPICS = ("hand", "pile", "taken", "stock", "score", "clock")


def answer(topic: str, shown: Table, seated: SeatedMatch) -> str:
    if topic == "clock":
        clock = shown.wait or (shown.bar.clock if shown.bar else None)
        return words.clock(clock.whose, clock.seconds) if clock else words.no_clock()
    if topic == "score":
        return spoken_score(shown.bar) if shown.bar else words.no_hand()
    if topic == "hand" and shown.showdown:
        return site.aloud(*map(spoken_spread, reversed(shown.showdown.spreads)))
    if shown.play is None or shown.bar is None:
        return words.no_hand()
    view = seated.view
    if topic == "hand":
        return spoken_spread(held(players.you(), True, view))
    if topic == "pile":
        return words.pile(view.pile)
    if topic == "taken":
        return words.taken(shown.bar.them, cards_in(view.theirs.holds))
    return site.aloud(words.stock(view.stock_count), felt.wall_warning(view))
