from play.computer import views
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    slots={
        "in the table's head": "computer/head.html",
        "front door": "computer/door.html",
        "front door over a match": "computer/over-table.html",
    },
    kinds=[views.TABLE],
    start_taps={"new": views.start},
    table_context=views.door_context,
)
