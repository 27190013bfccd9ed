"""The least that any tap could do: read the session, update one row by version, return 6 KB."""

from random import Random

from django.db import connection
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.http import require_POST

from ginsite import urls

# A few words in a fixed disorder, which compress about as well as a table does.
WORDS = [f'<span class="word-{number}">' for number in range(60)]
TEXT = "".join(Random(0).choices(WORDS, k=400))[: 6 * 1024]
UPDATE = "UPDATE play_match SET version = version + 1 WHERE id = %s AND version = %s"


@require_POST
def floor(request):
    with connection.cursor() as cursor:
        cursor.execute(UPDATE, [request.POST["match"], int(request.POST["version"])])
        return HttpResponse(TEXT, status=200 if request.visitor and cursor.rowcount else 409)


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
