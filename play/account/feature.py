from django.urls import path

from play.account.queries import download
from play.account.views import data, devices, linking
from play.models import DeviceLink, RecoveryKey
from play.site.services import merging
from play.table.views.kinds import TableFeature

FEATURE = TableFeature(
    routes=[
        path("devices/", devices.your_devices, name="devices"),
        path("devices/add/", linking.type_code, name="device-code"),
        path("devices/add/<str:token>/", linking.follow_link, name="device-link"),
        path("recover/", linking.recover, name="recover"),
        path("data/", data.your_data, name="data"),
        path("data/download/", data.download, name="download"),
        path("data/erase/", data.erase, name="erase"),
    ],
    slots={"under a match's result": "account/devices/offer.html"},
    table_context=devices.key_offer_context,
    download=download.own_part,
    merge={(DeviceLink, "visitor"): merging.drop, (RecoveryKey, "visitor"): merging.move},
)
