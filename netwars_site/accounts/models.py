from typing import Any

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models

from game.models import Game
from netwars_site.accounts.names import LONGEST, fold_name, validate_name

NAME_TAKEN = "That name is taken."


class FoldedNameField(models.TextField):
    """Follows the name in every save and bulk insert. The databases' own case rules differ."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, fold_name(model_instance.username))
        return super().pre_save(model_instance, add)


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> models.QuerySet[User]:
        """Whatever the case or Unicode form."""
        # PostgreSQL refuses to compare text that holds a NUL.
        return self.none() if "\0" in name else self.filter(folded_name=fold_name(name))

    def get_by_natural_key(self, username: str | None) -> User:
        return self.named(username or "").get()


class User(auth.AbstractUser):
    username = models.CharField(
        "name",
        max_length=LONGEST,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    folded_name = FoldedNameField(unique=True, editable=False)
    game_visibility = models.CharField(
        max_length=8, choices=Game.Visibility, default=Game.Visibility.PUBLIC
    )
    # The browser's settings; see netwars_site.accounts.preferences.
    preferences = models.JSONField(default=dict, blank=True)

    objects = UserManager()  # type: ignore[misc]

    def clean(self) -> None:
        super().clean()
        if User.objects.named(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})
