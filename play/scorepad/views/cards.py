"""Settling a hand with its cards."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from engine.seating import Seating
from play.scorepad import queries
from play.scorepad.forms.cards import CardsForm, WhichHandForm
from play.scorepad.forms.hands import HandForm
from play.scorepad.forms.pads import sent
from play.scorepad.presenters import entry, pad
from play.scorepad.wording import players
from play.site.refusals import RefusedError
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id


@require_safe
def from_cards(request: Request, token: str, number: int | None = None) -> HttpResponse:
    """Both hands laid out, for the next line or to correct one. Looking writes nothing."""
    sheet = queries.find(visitor_id(request), token)
    if number is not None and not sheet.has_hand(number):
        return redirect("scorepad", sheet.id)
    which, form = WhichHandForm(request.GET).values(), CardsForm(request.GET)
    matchup, partners = entry.matchup_in(sheet, which), sheet.seating is Seating.PARTNERS
    if number and not which["matchup"]:
        matchup = sheet.deals[number - 1].matchup
    pair = (which["pair"] or 0) if partners else 0
    names, typed = players.pair_of(sheet.names, matchup[pair]), sent(form)
    # The line's fields, apart from those of the hand that is being settled.
    fields: dict[str, Any] = {"matchup": sheet.seating.matchups.index(matchup)}
    carried = dict(fields)
    if partners:
        fields |= HandForm(QueryDict(which["kept"]), sheet.rules, entry.PREFIXES[1 - pair]).typed
        carried |= {"pair": pair, "kept": which["kept"]}
    context: dict[str, Any] = {
        "sheet": pad.heading(sheet),
        "entry": entry.entry(names, sheet.rules, typed, walls=False),
        "typed": typed,
        "carried": carried,
        "partners": partners,
        "number": number,
        "line": number and sheet.line_ids[number - 1],
        "fields": fields,
    }
    try:
        if "cards0" in typed:
            shown = form.laid_out(names, sheet.rules)
            context["spreads"] = entry.spreads(names, shown, form.values()["knocker"])
            hand = form.hand(shown, sheet.rules)
            context["found"] = pad.hand_told(hand, sheet.rules, names)
            context["fields"] = fields | entry.hand_as_typed(hand, entry.PREFIXES[pair])
    except RefusedError as refusal:
        return refused_page(request, "scorepad/cards.html", context, refusal)
    return page(request, "scorepad/cards.html", context)
