from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0021_format_3"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="alert",
            name="text",
        ),
    ]
