from django.urls import path

from play.alerts import queries
from play.alerts.services import delivery, subscriptions, tables
from play.alerts.views import home_screen, setting
from play.site.registry import Job
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[
        path("alerts/", setting.alerts, name="alerts"),
        path("alerts/key/", setting.public_key, name="alerts-key"),
        path("alerts/waiting/", setting.waiting, name="alerts-waiting"),
        path("alerts/app/", home_screen.prepare, name="app"),
        path("alerts/app/<token:token>/", home_screen.steps, name="app-steps"),
        path("alerts/app/<token:token>/manifest/", home_screen.manifest, name="app-manifest"),
        path("alerts/app/<token:token>/open/", home_screen.start, name="app-start"),
    ],
    slots={
        "service worker": "alerts/worker.js",
        "under the settings": "alerts/switch.html",
        "on the invitation": "alerts/invitation.html",
        "on the felt": "alerts/away.html",
    },
    page_context=setting.page_context,
    table_context=setting.table_context,
    on_change=tables.alert_the_other,
    download=lambda visitor: {"alerts": queries.exported(visitor)},
    on_device_replaced=subscriptions.carry_over,
    jobs=[
        Job(delivery.send_due, 1, own_thread=True, stays_connected=True),
        Job(tables.remind, 60, own_thread=True),
    ],
)
