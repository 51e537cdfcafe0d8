import secrets
import string
from functools import cached_property
from typing import Any

from django.conf import settings as site_settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.ruleset import PLAIN_BOT
from game.registry import GAME_TYPES, AnyRuleSet, GameType


def new_public_id() -> str:
    """71 random bits, so that an unlisted game can't be guessed."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(12))


class Player(models.Model):
    """Whoever sits in seats: an account, or a guest known by a session."""

    user = models.OneToOneField(
        site_settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, related_name="player"
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or f"Guest {self.pk}"

    @property
    def name(self) -> str | None:
        return self.user.get_username() if self.user else None


class Game(models.Model):
    class Kind(models.TextChoices):
        CASUAL = "casual"
        PRACTICE = "practice"
        UPLOADED = "uploaded"
        DUPLICATE = "duplicate"
        LEVEL = "level"
        RATED = "rated"
        DAILY = "daily"
        TABLE = "table"
        # Between computers, who play only while someone watches.
        EXHIBITION = "exhibition"

    class Visibility(models.TextChoices):
        PUBLIC = "public"
        UNLISTED = "unlisted"
        PRIVATE = "private"

    public_id = models.CharField(max_length=12, unique=True, default=new_public_id)
    kind = models.CharField(max_length=12, choices=Kind, default=Kind.CASUAL)

    # What rebuilds the game, together with its moves.
    ruleset = models.CharField(max_length=20)
    rules_version = models.PositiveSmallIntegerField()
    settings = models.JSONField()
    map_number = models.CharField(max_length=39)  # text, since a rule set may use 128 bits
    computers = models.JSONField()  # for each seat its level, or null where a person began
    secrets = models.JSONField()  # see game.dice

    # Seconds for each turn (0 for no clock), and each person's reserve for going over.
    turn_seconds = models.PositiveIntegerField(default=0)
    reserve_seconds = models.PositiveIntegerField(default=0)

    # What game.access enforces.
    visibility = models.CharField(max_length=8, choices=Visibility, default=Visibility.UNLISTED)
    counts_for_ladder = models.BooleanField(default=False)
    assists_allowed = models.JSONField(default=list)
    hides_map_number = models.BooleanField(default=False)
    # Until its time, only people who finished a game under the same embargo may look.
    embargo = models.CharField(max_length=40, blank=True)
    embargo_until = models.DateTimeField(null=True, blank=True)

    assists_used = models.JSONField(default=list, blank=True)
    started_at = models.DateTimeField(default=timezone.now)

    # Set when the game ends and its move rows go.
    finished_at = models.DateTimeField(null=True, blank=True)
    packed_moves = models.BinaryField(default=b"")
    final_state = models.BinaryField(default=b"")
    # Someone never began it, so it has no result and nothing to show.
    is_called_off = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.public_id])

    @property
    def type(self) -> GameType:
        return GAME_TYPES[self.ruleset]

    @property
    def rules(self) -> AnyRuleSet:
        return self.type.rules

    @cached_property
    def parsed_settings(self) -> Any:
        return self.rules.parse_settings(self.settings)

    @property
    def shown_map_number(self) -> int | None:
        """None while it is hidden: until the game is over and any embargo has passed."""
        is_embargoed = self.embargo_until is not None and self.embargo_until > timezone.now()
        if self.hides_map_number and (self.finished_at is None or is_embargoed):
            return None
        return int(self.map_number)

    @property
    def title(self) -> str:
        return self.type.title(self.parsed_settings, self.shown_map_number)

    @property
    def people_seats(self) -> list[int]:
        return [seat for seat, level in enumerate(self.computers) if level is None]

    @property
    def is_between_people(self) -> bool:
        return self.computers.count(None) > 1 and self.kind != Game.Kind.PRACTICE

    def computer_level(self, seat: int) -> str:
        """The plain bot stands in for a person who left."""
        return self.computers[seat] or PLAIN_BOT


class Seat(models.Model):
    """A person's place in a game. It stays, without the player, when an account is deleted."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="seats")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_person_a_seat")]


class OpenGame(models.Model):
    """Exists only while its game is unfinished. Moves hang on it, so a late one can't be stored."""

    game = models.OneToOneField(
        Game, primary_key=True, on_delete=models.CASCADE, related_name="open"
    )
    seat_to_move = models.PositiveSmallIntegerField()
    turn_began_at = models.DateTimeField(default=timezone.now, db_index=True)
    # Set while a computer is to move. Once it passes, the task is taken for lost.
    computer_due_at = models.DateTimeField(null=True, db_index=True)
    # Set while a person's clock runs; see game.clocks.
    deadline = models.DateTimeField(null=True, db_index=True)
    reserves = models.JSONField(default=list)  # seconds, for each seat
    misses = models.JSONField(default=list)  # turns in a row lost on time, for each seat


class Move(models.Model):
    game = models.ForeignKey(
        OpenGame, on_delete=models.CASCADE, related_name="moves", db_index=False
    )
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    action = models.TextField()
    # The state after this move, kept when the turn passes.
    snapshot = models.BinaryField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_a_number")]


class Keyframe(models.Model):
    """A moment of a game that is too long to replay from its start; see game.keyframes."""

    game = models.ForeignKey(
        Game, on_delete=models.CASCADE, related_name="keyframes", db_index=False
    )
    number = models.PositiveIntegerField()  # of the move before it
    round = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)  # to move; null at the end
    scores = models.JSONField()
    shown = models.JSONField()  # see history.Moment
    snapshot = models.BinaryField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_keyframe")]


class Result(models.Model):
    """Games in the order that they ended; see game.results."""

    number = models.PositiveBigIntegerField(primary_key=True)
    game = models.OneToOneField(Game, on_delete=models.CASCADE, related_name="result")


class ResultCursor(models.Model):
    name = models.CharField(max_length=40, primary_key=True)
    number = models.PositiveBigIntegerField(default=0)


class SetAsideResult(models.Model):
    """A result that a listener failed on. It is tried again, without holding up later ones."""

    listener = models.CharField(max_length=40)
    result = models.ForeignKey(Result, on_delete=models.CASCADE, related_name="+")
    error = models.TextField()


class Heartbeat(models.Model):
    part = models.CharField(max_length=12, primary_key=True)
    at = models.DateTimeField()


class Outage(models.Model):
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)


class ChatLine(models.Model):
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="chat")
    seat = models.PositiveSmallIntegerField()
    author = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="chat_lines")
    text = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now)


class Block(models.Model):
    """The blocker gets no chat, invitation or seat beside the blocked."""

    blocker = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="blocked_by")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block")]


class Follow(models.Model):
    follower = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="follows")
    followed = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="followed_by")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["follower", "followed"], name="one_follow")]


class Report(models.Model):
    """A complaint for staff. It quotes the chat, so that it outlives the game and the accounts."""

    reporter = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    reported = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    game = models.ForeignKey(Game, null=True, on_delete=models.SET_NULL, related_name="+")
    reason = models.TextField(blank=True)
    quoted_chat = models.TextField(blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    is_handled = models.BooleanField(default=False)
