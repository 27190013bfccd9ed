from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def name_the_levels(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """The coach is told of a level in the hands that were dealt against it earlier, too."""
    deals = apps.get_model("play", "Deal").objects
    for level in ("easy", "normal"):
        for seat in (0, 1):
            habits: list[object] = [level if each == seat else [] for each in (0, 1)]
            deals.filter(match__seats__index=seat, match__seats__level=level).update(habits=habits)


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0016_plain_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="appraisal",
            name="counted",
            field=models.FloatField(help_text="The cost, as a grade counts it.", null=True),
        ),
        migrations.AddField(
            model_name="appraisal",
            name="lapses",
            field=models.JSONField(
                help_text="[cost, costliest step] of each named habit.", null=True
            ),
        ),
        migrations.AddField(
            model_name="appraisal",
            name="turns",
            field=models.PositiveSmallIntegerField(
                help_text="With none, the row is an earlier release's, and is worked out again.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="day",
            name="edition",
            field=models.PositiveSmallIntegerField(
                db_default=1,
                default=1,
                help_text="Of the Expert that set the par, and plays every try.",
            ),
        ),
        migrations.AddField(
            model_name="deal",
            name="habits",
            field=models.JSONField(
                help_text="How each seat was known to play before this deal: a level, or the "
                "counts from earlier hands. With none, nothing was known of either.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="appraisal",
            name="kinds",
            field=models.JSONField(help_text="That cost by kind of decision.", null=True),
        ),
        migrations.AlterField(
            model_name="appraisal",
            name="mistakes",
            field=models.JSONField(help_text="[step, kind, cost] of each.", null=True),
        ),
        migrations.AlterField(
            model_name="puzzleprofile",
            name="course",
            field=models.CharField(max_length=24),
        ),
        migrations.RunPython(name_the_levels, migrations.RunPython.noop),
    ]
