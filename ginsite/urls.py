from django.conf import settings
from django.urls import URLPattern, include, path

from play import urls
from play.views import account
from play.views.shell import PUBLIC_PAGES

public = [
    route
    for route in urls.urlpatterns
    if isinstance(route, URLPattern) and route.name in PUBLIC_PAGES
]

urlpatterns = [
    path("", include(urls)),
    path("language/", account.choose_language, name="language"),
    *(path(f"{code}/", include((public, code))) for code in settings.TRANSLATIONS),
]

handler400 = "play.views.errors.bad_request"
handler404 = "play.views.errors.not_found"
handler500 = "play.views.errors.server_error"
