"""Keeping ratings: against maps and against people, for all time and for each month."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from game.models import Game, Player
from ladder import skill, standings
from ladder.models import RatingChange, Standing
from ladder.skill import Skill

MAPS = "rated"
PEOPLE = "people"

# Puts every settled rating above every provisional one.
_SETTLED = 1_000_000


class Entrant(NamedTuple):
    seat: int
    player: Player | None
    rank: int


def table_of(part: str, size: str, month: datetime | None = None) -> str:
    months = [f"{month.astimezone(UTC):%Y-%m}"] if month else []
    return standings.name_table(part, size, *months)


def skill_in(standing: Standing | None) -> Skill:
    return Skill(*standing.figures["skill"]) if standing else Skill()


def rate_game(
    part: str,
    size: str,
    game: Game,
    entrants: Sequence[Entrant],
    fixed: Mapping[Skill, int] | None = None,
) -> None:
    """`fixed` has the ranks of opponents whose skill never moves: a map, or a computer."""
    for table in (table_of(part, size), table_of(part, size, game.started_at)):
        _rate_in(table, game, entrants, fixed or {})


def list_history(table: str, player: Player | None) -> list[float]:
    """The rating at the start, and after each game."""
    changes = RatingChange.objects.filter(table=table, player=player).order_by("pk")
    return [Skill().mu, *(changes.values_list("mu", flat=True) if player else ())]


def _rate_in(
    table: str, game: Game, entrants: Sequence[Entrant], fixed: Mapping[Skill, int]
) -> None:
    stored = {each.seat: each for each in RatingChange.objects.filter(game=game, table=table)}
    if any(change.player_id for change in stored.values()):
        return
    # What is left belongs to deleted accounts, whose games are being rated again.
    departed = {seat: Skill(each.mu_before, each.sigma_before) for seat, each in stored.items()}
    rows = [standings.find(table, entrant.player) for entrant in entrants]
    before = [
        departed.get(entrant.seat) or skill_in(row)
        for entrant, row in zip(entrants, rows, strict=True)
    ]
    ranks = [*(entrant.rank for entrant in entrants), *fixed.values()]
    after = skill.rate([*before, *fixed], ranks)
    for entrant, row, old, new in zip(entrants, rows, before, after, strict=False):
        if entrant.seat not in departed:
            RatingChange.objects.create(
                table=table,
                game=game,
                seat=entrant.seat,
                player=entrant.player,
                mu_before=old.mu,
                sigma_before=old.sigma,
                mu=new.mu,
            )
        if entrant.player:
            is_won = sum(rank <= entrant.rank for rank in ranks) == 1
            _post(table, game, entrant.player, row, new, is_won)


def _post(
    table: str, game: Game, player: Player, row: Standing | None, new: Skill, is_won: bool
) -> None:
    games, wins = (row.figures["games"], row.figures["wins"]) if row else (0, 0)
    is_provisional = games + 1 < skill.PROVISIONAL_GAMES
    standings.post(
        table,
        player,
        round(new.mu) + (0 if is_provisional else _SETTLED),
        game.result.number,
        skill=new,
        rating=round(new.mu),
        is_provisional=is_provisional,
        games=games + 1,
        wins=wins + is_won,
    )
