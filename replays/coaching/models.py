from django.db import models
from django.utils import timezone

from game.models import Game


class Review(models.Model):
    """The coach's verdict on one seat of a finished game."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()

    # How many of the game's moves have been gone through, and the state after them.
    cursor = models.PositiveIntegerField(default=0)
    state = models.BinaryField(default=b"")

    # Set at the end. Accuracy runs from 0 to 100, and stays null if the seat never had a choice.
    finished_at = models.DateTimeField(null=True)
    accuracy = models.FloatField(null=True)
    report = models.BinaryField(default=b"")  # see replays.coaching.reports

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seat"], name="one_review_a_seat")]


class ReviewPart(models.Model):
    """The notes from one step of a review that is still running."""

    review = models.ForeignKey(Review, on_delete=models.CASCADE, related_name="parts")
    notes = models.BinaryField()


class Retry(models.Model):
    """A practice game that begins at one of a review's mistakes."""

    game = models.OneToOneField(
        Game, primary_key=True, on_delete=models.CASCADE, related_name="retry"
    )
    review = models.ForeignKey(Review, on_delete=models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()  # among the review's mistakes, from 1


class Duplicate(models.Model):
    """A person's game, and the coach's on the same map."""

    game = models.OneToOneField(
        Game, primary_key=True, on_delete=models.CASCADE, related_name="duplicate"
    )
    # Private and without seats, so that game.access opens it to nobody.
    coach_game = models.OneToOneField(Game, on_delete=models.CASCADE, related_name="+")
    # The coach's other tries at the map: for each, whether it won and in which round it ended.
    trials = models.JSONField(default=list)


class Job(models.Model):
    """Exists while a review or a duplicate has work left; see replays.coaching.jobs."""

    review = models.OneToOneField(Review, null=True, on_delete=models.CASCADE)
    duplicate = models.OneToOneField(Duplicate, null=True, on_delete=models.CASCADE)
    # In the future while a task has the job. Otherwise, since when it has waited for its turn.
    free_at = models.DateTimeField(default=timezone.now, db_index=True)
