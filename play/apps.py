from django.apps import AppConfig
from django.db.backends.signals import connection_created


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.storage.locks import close_failed_cursors

        connection_created.connect(close_failed_cursors)
