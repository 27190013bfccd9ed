from django.urls import include, path

from play.models import ScorePad
from play.scorepad import queries, views
from play.site.registry import Feature
from play.site.services import merging

of_a_pad = [
    path("", views.one_pad, name="scorepad"),
    path("cards/", views.from_cards, name="scorepad-cards"),
    path("hands/<hand:number>/", views.one_hand, name="scorepad-hand"),
    path("hands/<hand:number>/cards/", views.from_cards, name="scorepad-hand-cards"),
    path("players/", views.players, name="scorepad-players"),
    path("delete/", views.delete, name="scorepad-delete"),
]

FEATURE = Feature(
    routes=[
        path("scorepad/", views.pads, name="scorepads"),
        path("scorepad/<token:token>/", include(of_a_pad)),
    ],
    public_pages=["scorepads"],
    download=lambda visitor: {"score_pads": queries.exported(visitor)},
    merge={(ScorePad, "visitor"): merging.move},
)
