from django.conf import settings
from django.urls import URLPattern, include, path

from play.site.registry import installed, public_pages

routes = [route for feature in installed() for route in feature.routes]
public = [each for each in routes if isinstance(each, URLPattern) and each.name in public_pages()]

urlpatterns = [
    *routes,
    *(path(f"{code}/", include((public, code))) for code in settings.TRANSLATIONS),
]

handler400 = "play.site.views.errors.bad_request"
handler404 = "play.site.views.errors.not_found"
handler500 = "play.site.views.errors.server_error"
