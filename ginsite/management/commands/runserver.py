"""Django's development server, which says what it cannot do here."""

from django.contrib.staticfiles.management.commands import runserver

LACKS = (
    "runserver has no live updates and no clocks, so play between two people will not work. "
    "`serve --reload` has both."
)


class Command(runserver.Command):
    help = f"{runserver.Command.help} {LACKS}"

    def on_bind(self, server_port: int) -> None:
        super().on_bind(server_port)
        self.stderr.write(LACKS, self.style.WARNING)
