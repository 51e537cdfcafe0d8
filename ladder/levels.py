"""Each size's path of levels, and how far along it someone is."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Max, Min, Q

from game.models import Game, Player
from game.refusals import Refusal
from ladder import admission, attempts, maps, standings
from ladder.models import Attempt, GradedMap, Level
from ladder.sizes import GRADERS

MOST_STARS = 3
_FASTEST = 10


class Best(NamedTuple):
    stars: int = 0
    rounds: int | None = None
    attempts: int = 0
    last_result: int = 0


class Progress(dict[int, Best]):
    """By level number."""

    @property
    def reached(self) -> int:
        """The highest level won."""
        return max((number for number, best in self.items() if best.stars), default=0)

    @property
    def stars(self) -> int:
        return sum(best.stars for best in self.values())


def table_of(size: str) -> str:
    return standings.name_table("levels", size)


def list_levels(size: str) -> list[Level]:
    levels = Level.objects.filter(size=size).select_related("map")
    if not levels:
        install_levels(size)
        return list(levels.all())
    return list(levels)


@transaction.atomic
def install_levels(size: str) -> None:
    """Bring every level that isn't pinned into line with the shipped data."""
    stored = {each.number: each for each in Level.objects.filter(size=size).select_related("map")}
    fresh = []
    for number, shipped in enumerate(GRADERS[size].shipped_levels(), 1):
        level = stored.get(number)
        if level and level.is_pinned:
            continue
        graded = maps.draft_map(size, shipped.grade, shipped.problem)
        if shipped.trial:
            maps.note_trial(graded, shipped.trial)
        if level and (level.map.layout, level.map.number) == (graded.layout, graded.number):
            graded.pk = level.map_id
        fresh.append(Level(size=size, number=number, name=shipped.name, map=graded))
    GradedMap.objects.bulk_create(
        [level.map for level in fresh],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["panel", "win_rate", "margin", *maps.TRIAL_FIELDS],
    )
    Level.objects.bulk_create(
        fresh,
        update_conflicts=True,
        unique_fields=["size", "number"],
        update_fields=["name", "map"],
    )


def rounds_for_two_stars(par: int) -> int:
    return par + max(2, par // 2)


def count_stars(rounds: int, par: int | None) -> int:
    """For a win."""
    return 1 if par is None else 1 + (rounds <= rounds_for_two_stars(par)) + (rounds <= par)


def read_progress(player: Player | None, size: str) -> Progress:
    if player is None:
        return Progress()
    played = player.attempts.filter(size=size, level__isnull=False, result_number__isnull=False)
    bests = played.values_list("level__number").annotate(
        most_stars=Max("stars"),
        fastest=Min("rounds", filter=Q(is_won=True)),
        tries=Count("pk"),
        last=Max("result_number"),
    )
    return Progress({number: Best(*best) for number, *best in bests})


@transaction.atomic
def start_level(level: Level, player: Player) -> Game:
    """Or go back to the attempt that is still open. Raises Refusal."""
    attempts.lock(player)
    if unfinished := attempts.list_open(player).filter(level=level).first():
        return unfinished.game
    if level.number > read_progress(player, level.size).reached + 1:
        raise Refusal("forbidden", f"Win level {level.number - 1} to open this one.")
    game = attempts.draft(level.map, player, Game.Kind.LEVEL, counts_for_ladder=True)
    return attempts.start(game, level.map, player, level=level)


def post_standing(player: Player, size: str) -> None:
    progress = read_progress(player, size)
    if progress.reached:
        tried = sum(best.attempts for best in progress.values())
        standings.post(
            table_of(size),
            player,
            (progress.reached * 10**3 + progress.stars) * 10**9 - tried,
            max(best.last_result for best in progress.values()),
            level=progress.reached,
            stars=progress.stars,
            attempts=tried,
        )


def list_fastest_wins(level: Level) -> list[Attempt]:
    """Each listed account's best, and the earlier of two that are as fast."""
    wins = Attempt.objects.filter(map=level.map, stars__gt=0).order_by("rounds", "result_number")
    wins = wins.filter(admission.listed_at("player__")).select_related("game", "player__user")
    fastest: dict[int, Attempt] = {}
    for win in wins[: 20 * _FASTEST]:
        fastest.setdefault(win.player_id, win)
    return list(fastest.values())[:_FASTEST]
