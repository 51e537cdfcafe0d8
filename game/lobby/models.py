from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.lobby.paces import Pace
from game.models import Game, Player, Seat, new_public_id
from game.registry import GAME_TYPES, GameType


class Table(models.Model):
    """Where people gather for a game. It goes when that game ends."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        LIVE = "live"  # its game is on, with two people or more
        CLOSED = "closed"

    public_id = models.CharField(max_length=12, unique=True, default=new_public_id)
    # The secret in its invitation link; blank once that is withdrawn.
    link_key = models.CharField(max_length=12, db_index=True, blank=True, default=new_public_id)
    # Quick play's tables have no host.
    host = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="hosted")
    is_quick = models.BooleanField(default=False)
    rematch_of = models.OneToOneField(
        Game, null=True, on_delete=models.SET_NULL, related_name="rematch_table"
    )

    ruleset = models.CharField(max_length=20)
    settings = models.JSONField()
    map_number = models.CharField(max_length=39, blank=True)  # blank to draw one at the start
    turn_seconds = models.PositiveIntegerField()
    reserve_seconds = models.PositiveIntegerField()
    is_rated = models.BooleanField(default=False)
    visibility = models.CharField(max_length=8, choices=Game.Visibility)

    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    # While it waits: when it expires, or quick play fills it. Once closed: when it is deleted.
    due_at = models.DateTimeField()
    why_closed = models.TextField(blank=True)
    game = models.OneToOneField(Game, null=True, on_delete=models.CASCADE, related_name="table")

    class Meta:
        indexes = [
            models.Index(fields=["status", "due_at"], name="tables_due"),
            models.Index(fields=["status", "turn_seconds", "-id"], name="tables_fastest_first"),
        ]

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.public_id])

    @property
    def type(self) -> GameType:
        return GAME_TYPES[self.ruleset]

    @cached_property
    def parsed_settings(self) -> Any:
        return self.type.rules.parse_settings(self.settings)

    @property
    def title(self) -> str:
        return self.type.title(self.parsed_settings, int(self.map_number or 0) or None)

    @property
    def pace(self) -> Pace:
        return Pace(self.turn_seconds, self.reserve_seconds)

    @property
    def is_waiting(self) -> bool:
        return self.status == Table.Status.WAITING


class Chair(models.Model):
    """A place at a table. Which seat of the game it becomes is drawn at the start."""

    class Kind(models.TextChoices):
        OPEN = "open"
        INVITED = "invited"
        COMPUTER = "computer"

    table = models.ForeignKey(
        Table, on_delete=models.CASCADE, related_name="chairs", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=8, choices=Kind)
    level = models.CharField(max_length=20, blank=True)
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="chairs")

    # An invited chair is held for a player, for an address, or else for anyone with the link.
    invited = models.ForeignKey(
        Player, null=True, on_delete=models.SET_NULL, related_name="invitations"
    )
    address = models.EmailField(blank=True)
    key = models.CharField(max_length=12, db_index=True, blank=True)  # the secret in their mail
    was_declined = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_chair_a_number"),
            models.UniqueConstraint(fields=["table", "player"], name="one_chair_a_person"),
        ]

    @property
    def is_vacant(self) -> bool:
        return self.player_id is None and self.kind != Chair.Kind.COMPUTER

    @property
    def state(self) -> str:
        return "person" if self.player_id else "vacant" if self.is_vacant else "robot"

    def clear(self) -> None:
        """Without saving."""
        self.player = self.invited = None
        self.address = self.key = ""
        self.was_declined = False


class QuickQueue(models.Model):
    """Locked during quick play, so that people who click at once find each other."""

    ruleset = models.CharField(max_length=20, primary_key=True)


class Placing(models.Model):
    """Where a person finished in a game between people, for their record against the others."""

    seat = models.OneToOneField(
        Seat, primary_key=True, on_delete=models.CASCADE, related_name="placing"
    )
    rank = models.PositiveSmallIntegerField()


class Topic(models.TextChoices):
    INVITATION = "invitation", "Invitations"
    TURN = "turn", "Your turn"
    LOW_TIME = "low-time", "Time is running out"
    RESULT = "result", "Results"


class Letter(models.Model):
    """An event that someone is to be told of, stored by the transaction that made it true."""

    key = models.CharField(max_length=80, unique=True)
    topic = models.CharField(max_length=12, choices=Topic)
    # None for an invited address that has no account.
    player = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, related_name="+")
    chair = models.ForeignKey(Chair, null=True, on_delete=models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, null=True, on_delete=models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # None once it is sent, or no longer needed.
    due_at = models.DateTimeField(null=True, db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)


class OptOut(models.Model):
    """No mail on this topic for a player, or for an address, of which only a digest is kept."""

    player = models.ForeignKey(Player, null=True, on_delete=models.CASCADE, related_name="opt_outs")
    address_digest = models.CharField(max_length=64, blank=True, db_index=True)
    topic = models.CharField(max_length=12, choices=Topic)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "topic"], name="one_opt_out_a_player"),
            models.UniqueConstraint(
                fields=["address_digest", "topic"],
                condition=models.Q(player=None),
                name="one_opt_out_an_address",
            ),
        ]
