"""Makes room for stored format 2. The next migration fills it, and the one after tidies up.

They are apart because PostgreSQL will not alter a table in a transaction that has changed its rows.
"""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import play.models.tokens


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial"), ("sessions", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("appraisal", "one_appraisal"),
        migrations.RenameModel("Round", "Deal"),
        migrations.RenameField("appraisal", "round", "deal"),
        migrations.RenameField("seat", "round", "deal"),
        migrations.RenameField("seat", "marks", "highlights"),
        migrations.AddConstraint(
            "appraisal",
            models.UniqueConstraint(fields=("deal", "seat_index"), name="one_appraisal"),
        ),
        migrations.AlterField(
            "deal",
            "match",
            models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="deals",
                to="play.match",
            ),
        ),
        migrations.AlterField(
            "seat",
            "deal",
            models.ForeignKey(
                help_text="The deal on this visitor's screen. Each leaves a showdown in their own "
                "time.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="play.deal",
            ),
        ),
        migrations.AlterField(
            "seat",
            "highlights",
            models.JSONField(default=dict, help_text="The pick and hint, with their version."),
        ),
        migrations.AlterField("match", "format", models.PositiveSmallIntegerField(default=2)),
        migrations.AlterField(
            "match",
            "pad",
            models.JSONField(
                default=list, help_text="[winning seat, points, outcome, multiplier] for each deal."
            ),
        ),
        migrations.AddField(
            "match",
            "kind",
            models.CharField(default="friend", help_text="One of Kind.", max_length=10),
            preserve_default=False,
        ),
        migrations.AddField(
            "seat",
            "last_tap",
            models.CharField(
                blank=True,
                help_text="The id of the last tap made, which may be sent again.",
                max_length=24,
            ),
        ),
        migrations.AddField(
            "visitor",
            "settings",
            models.JSONField(default=dict, help_text="What differs from the usual Preferences."),
        ),
        migrations.AddField(
            "visitor",
            "table",
            models.CharField(blank=True, help_text="The match last played at.", max_length=24),
        ),
        migrations.AddField(
            "visitor",
            "last_visit",
            models.DateTimeField(
                db_index=True,
                default=django.utils.timezone.now,
                help_text="On any device. Written once a day.",
            ),
        ),
        migrations.CreateModel(
            "Device",
            [
                (
                    "id",
                    models.CharField(
                        default=play.models.tokens.new_token,
                        max_length=24,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("session_key", models.CharField(max_length=40, unique=True)),
                (
                    "last_visit",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="Written once a day."
                    ),
                ),
                (
                    "visitor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to="play.visitor",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            "Use",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        help_text="A keyed hash of a visitor or an address.", max_length=24
                    ),
                ),
                ("limit", models.CharField(max_length=24)),
                ("expires", models.DateTimeField(db_index=True)),
            ],
            options={
                "indexes": [models.Index(fields=["key", "limit", "expires"], name="uses_by_key")]
            },
        ),
    ]
