from django.contrib.auth.models import AbstractUser
from django.db import models

from game.models import Game


class User(AbstractUser):
    game_visibility = models.CharField(
        max_length=8, choices=Game.Visibility, default=Game.Visibility.PUBLIC
    )
