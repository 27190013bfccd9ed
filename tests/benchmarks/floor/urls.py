"""The least that any tap could do: read the session, update one row by version, return 6 KB."""

from random import Random

from django.http import HttpResponse
from django.urls import path
from django.views.decorators.http import require_POST

from ginsite import urls
from play.models import Match

# A few words in a fixed disorder, which compress about as well as a table does.
WORDS = [f'<span class="word-{number}">' for number in range(60)]
TEXT = "".join(Random(0).choices(WORDS, k=400))[: 6 * 1024]


@require_POST
def floor(request):
    version = int(request.POST["version"])
    row = Match.objects.filter(pk=request.POST["match"], version=version)
    updated = request.session.get("visitor") and row.update(version=version + 1)
    return HttpResponse(TEXT, status=200 if updated else 409)


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
