from django.urls import include, path

from play.models import ScorePad
from play.scorepad import queries
from play.scorepad.views import cards, lines, pads
from play.site.registry import Feature
from play.site.services import merging

of_a_pad = [
    path("", lines.one_pad, name="scorepad"),
    path("cards/", cards.from_cards, name="scorepad-cards"),
    path("hands/<hand:number>/", lines.one_hand, name="scorepad-hand"),
    path("hands/<hand:number>/cards/", cards.from_cards, name="scorepad-hand-cards"),
    path("again/", pads.again, name="scorepad-again"),
    path("players/", pads.players, name="scorepad-players"),
    path("delete/", pads.delete, name="scorepad-delete"),
]

FEATURE = Feature(
    routes=[
        path("scorepad/", pads.listing, name="scorepads"),
        path("scorepad/<token:token>/", include(of_a_pad)),
    ],
    public_pages=["scorepads"],
    download=lambda visitor: {"score_pads": queries.exported(visitor)},
    merge={(ScorePad, "visitor"): merging.move},
)
