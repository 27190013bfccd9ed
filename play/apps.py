from importlib import import_module

from django.apps import AppConfig
from django.db.backends.signals import connection_created

from play.features import FEATURES


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.site.storage.locks import close_failed_cursors

        connection_created.connect(close_failed_cursors)
        for name in FEATURES:
            import_module(f"play.{name}.feature").FEATURE.install(name)
