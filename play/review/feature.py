from django.urls import path

from play.models import Share
from play.review.queries import shares
from play.review.views import hands, practice, sharing
from play.site.services import merging
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[
        path("m/<token:match_id>/report/", hands.match_report, name="report"),
        path("m/<token:match_id>/hands/<hand:number>/", hands.hand_review, name="review"),
        path("m/<token:match_id>/hands/<hand:number>/share/", sharing.share, name="share"),
        path(
            "m/<token:match_id>/hands/<hand:number>/practice/", practice.practise, name="practise"
        ),
        path("shared/", sharing.listed, name="shares"),
        path("shared/<token:token>/", sharing.shared_hand, name="shared"),
    ],
    kinds=[practice.TABLE],
    download=shares.download,
    merge={(Share, "visitor"): merging.move},
)
