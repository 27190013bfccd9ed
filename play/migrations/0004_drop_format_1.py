from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0003_fill_format_2")]

    operations = [
        migrations.RemoveField("visitor", "session_key"),
        migrations.DeleteModel("Start"),
    ]
