import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0015_looking_at_the_table")]

    operations = [
        migrations.RemoveConstraint("sifting", "one_sifting"),
        migrations.RenameModel("Pulse", "JobHeartbeat"),
        migrations.RenameModel("Use", "RateLimitHit"),
        migrations.RenameModel("Sifting", "MistakeScan"),
        migrations.RenameModel("Solver", "PuzzleProfile"),
        migrations.RenameField("ownmistake", "sifting", "scan"),
        migrations.RenameField("seek", "has_company", "others_waiting"),
        migrations.RenameField("visitor", "key_offered_at", "key_offer_match_id"),
        migrations.AlterField(
            "match",
            "kind",
            models.CharField(help_text="The name of a feature's TableKind.", max_length=10),
        ),
        migrations.AlterField(
            "mistakescan",
            "deal",
            models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="mistake_scans",
                to="play.deal",
            ),
        ),
        migrations.AlterField(
            "mistakescan",
            "visitor",
            models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="mistake_scans",
                to="play.visitor",
            ),
        ),
        migrations.AlterField(
            "puzzleprofile",
            "match",
            models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="puzzle_profile",
                to="play.match",
            ),
        ),
        migrations.AlterField(
            "puzzleprofile",
            "visitor",
            models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="puzzle_profile",
                to="play.visitor",
            ),
        ),
        migrations.AddConstraint(
            "mistakescan", models.UniqueConstraint(fields=("deal", "visitor"), name="one_scan")
        ),
        migrations.AlterField(
            "match",
            "pad",
            models.JSONField(
                default=list,
                help_text="Each deal's winning seat, points, outcome, multiplier and any boxes.",
            ),
        ),
    ]
