from django.db import migrations, models

import netwars_site.accounts.models as m
import netwars_site.accounts.names as n


def fill(apps, _):
    for user in apps.get_model("accounts", "User").objects.all():
        user.save()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [
        migrations.AlterModelManagers("user", [("objects", m.UserManager())]),
        migrations.AddField("user", "preferences", models.JSONField(blank=True, default=dict)),
        migrations.AddField("user", "folded_name", models.TextField(null=True)),
        migrations.AlterField("user", "folded_name", m.FoldedNameField(null=True)),
        migrations.RunPython(fill),
        migrations.AlterField(
            "user", "folded_name", m.FoldedNameField(editable=False, unique=True)
        ),
        migrations.AlterField(
            "user",
            "username",
            models.CharField(
                "name",
                max_length=24,
                unique=True,
                validators=[n.validate_name],
                error_messages={"unique": m.NAME_TAKEN},
            ),
        ),
    ]
