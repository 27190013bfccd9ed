from django.urls import include, path

urlpatterns = [path("", include("play.urls"))]

handler400 = "play.views.errors.bad_request"
handler404 = "play.views.errors.not_found"
handler500 = "play.views.errors.server_error"
