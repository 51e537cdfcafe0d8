from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from game.models import Game, Player


class GradedMap(models.Model):
    """A map and its difficulty. `size`, here and below, is a key of ladder.sizes.SIZES."""

    size = models.CharField(max_length=20)
    layout = models.CharField(max_length=20)
    number = models.PositiveBigIntegerField()
    problem = models.CharField(max_length=40)

    panel = models.PositiveSmallIntegerField()
    win_rate = models.FloatField()
    margin = models.FloatField()

    coach_games = models.PositiveSmallIntegerField(default=0)
    coach_wins = models.PositiveSmallIntegerField(default=0)
    par = models.PositiveSmallIntegerField(null=True)

    people_games = models.PositiveIntegerField(default=0)
    people_wins = models.PositiveIntegerField(default=0)
    is_in_pool = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(name="pool", fields=["size", "people_games"], condition=Q(is_in_pool=True))
        ]

    def __str__(self) -> str:
        return f"{self.size} {self.layout} {self.number}".title()

    @property
    def coach_win_rate(self) -> float | None:
        return self.coach_wins / self.coach_games if self.coach_games else None

    @property
    def people_win_rate(self) -> float | None:
        return self.people_wins / self.people_games if self.people_games else None


class Level(models.Model):
    size = models.CharField(max_length=20)
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=40)
    map = models.ForeignKey(GradedMap, on_delete=models.PROTECT, related_name="+")
    is_pinned = models.BooleanField(
        "pinned", default=False, help_text="Keeps this name and map when the shipped levels change."
    )

    class Meta:
        ordering = ["size", "number"]
        constraints = [models.UniqueConstraint(fields=["size", "number"], name="one_map_a_level")]

    def __str__(self) -> str:
        return f"{self.size.title()} level {self.number}: {self.name}"

    def get_absolute_url(self) -> str:
        return reverse("level", args=[self.size, self.number])


class Daily(models.Model):
    size = models.CharField(max_length=20)
    day = models.DateField()
    map = models.ForeignKey(GradedMap, on_delete=models.PROTECT, related_name="+")
    is_pinned = models.BooleanField(
        "pinned", default=False, help_text="Keeps this map when dailies are drawn again."
    )

    class Meta:
        verbose_name_plural = "dailies"
        constraints = [models.UniqueConstraint(fields=["day", "size"], name="one_map_a_day")]

    def __str__(self) -> str:
        return f"{self.size.title()} daily, {self.day.day} {self.day:%B %Y}"

    def get_absolute_url(self) -> str:
        return reverse("daily-map", args=[self.day, self.size])


class Attempt(models.Model):
    """A game on a level, a daily or a rated map."""

    game = models.OneToOneField(
        Game, primary_key=True, on_delete=models.CASCADE, related_name="attempt"
    )
    player = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="attempts", db_index=False
    )
    size = models.CharField(max_length=20)
    map = models.ForeignKey(GradedMap, on_delete=models.PROTECT, related_name="+", db_index=False)
    level = models.ForeignKey(Level, null=True, on_delete=models.PROTECT, db_index=False)
    daily = models.ForeignKey(Daily, null=True, on_delete=models.PROTECT, db_index=False)
    counts = models.BooleanField()
    # As it stood at the start, so that a new par never changes old stars.
    par = models.PositiveSmallIntegerField(null=True)
    # Set while a counted game is open; see ladder.forfeits.
    deadline = models.DateTimeField(null=True, db_index=True)

    # Set once the game's result has been read.
    result_number = models.PositiveBigIntegerField(null=True)
    is_won = models.BooleanField(default=False)
    rounds = models.PositiveIntegerField(default=0)
    stars = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(name="attempts_of_player", fields=["player", "size"]),
            models.Index(
                name="fastest_wins",
                fields=["map", "rounds", "result_number"],
                condition=Q(stars__gt=0),
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "daily"], condition=Q(counts=True), name="one_counted_daily"
            )
        ]


class Record(models.Model):
    """One person's result in a game that counts towards their stats."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="records", db_index=False)
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="records")
    size = models.CharField(max_length=20)
    layout = models.CharField(max_length=20)
    result_number = models.PositiveBigIntegerField()
    is_won = models.BooleanField()
    rounds = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seat"], name="one_record_a_seat")]


class Standing(models.Model):
    """An account's row in one table: the higher score first, and then whoever got there first."""

    table = models.CharField(max_length=40)
    player = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="standings", db_index=False
    )
    score = models.BigIntegerField()
    result_number = models.PositiveBigIntegerField()
    figures = models.JSONField()
    is_listed = models.BooleanField()  # see ladder.admission

    class Meta:
        indexes = [
            # It holds all that ranks and pages read, so that neither visits the table.
            models.Index(
                name="ranking",
                fields=["table", "-score", "result_number", "player"],
                condition=Q(is_listed=True),
            ),
            models.Index(name="unlisted", fields=["player"], condition=Q(is_listed=False)),
        ]
        constraints = [models.UniqueConstraint(fields=["player", "table"], name="one_row_a_table")]


class RatingChange(models.Model):
    """It stays, nameless, when an account is deleted, so that opponents' ratings can be rebuilt."""

    table = models.CharField(max_length=40)
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    mu_before = models.FloatField()
    sigma_before = models.FloatField()
    mu = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "table", "seat"], name="one_change_a_seat")
        ]


class Admission(models.Model):
    """A new account that may appear in the standings already."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, primary_key=True, on_delete=models.CASCADE
    )


class GradingRun(models.Model):
    night = models.DateField(unique=True)
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Grading on {self.night}"


class GradingJob(models.Model):
    """A few seconds of a run: one daily, one rated map, or the coach's games on one map."""

    class Kind(models.TextChoices):
        DAILY = "daily"
        RATED = "rated"
        PAR = "par"

    run = models.ForeignKey(GradingRun, on_delete=models.CASCADE, related_name="jobs")
    kind = models.CharField(max_length=5, choices=Kind)
    size = models.CharField(max_length=20)
    day = models.DateField(null=True)
    map = models.ForeignKey(GradedMap, null=True, on_delete=models.CASCADE, related_name="+")

    # Nobody else takes the job before this time. After it, its worker is taken for dead.
    held_until = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.size.title()} {self.kind} {self.day or ''}".strip()
