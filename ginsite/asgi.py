"""One server process: Django as WSGI on a few threads, with the live stream beside it.

Django's own ASGI mode doubles the CPU of a tap, and holds a thread and a database connection for
each open stream.
"""

from django.core.wsgi import get_wsgi_application
from django.db.backends.signals import connection_created

from ginsite.cli import prepare_environment
from play.site.storage.locks import set_timeouts

prepare_environment()
django_site = get_wsgi_application()
connection_created.connect(set_timeouts)

# This imports models, which need Django to be set up.
from ginsite.server.dispatch import Dispatcher  # noqa: E402

application = Dispatcher(django_site)
