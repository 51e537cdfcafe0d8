"""Standings with very many players in every table, made by SQL."""

import json

from django.db import connection, transaction
from django.utils import timezone

from game.models import Follow, Player
from ladder import dailies, levels, ratings
from ladder.models import Standing
from netwars_site.accounts.models import User

_FOLLOWED = 500
_FIGURES = {"level": 9, "stars": 20, "attempts": 31, "is_won": True, "rounds": 7} | {
    "rating": 1500,
    "is_provisional": False,
    "games": 40,
    "wins": 22,
}


@transaction.atomic
def fill(players: int, viewer_name: str) -> dict[str, str]:
    """Returns each table's page. The viewer comes last in all, which makes their rank dearest."""
    users = User.objects.bulk_create(User(username=f"player{n}") for n in range(players - 1))
    crowd = Player.objects.bulk_create(Player(user=user) for user in users)
    viewer, _ = Player.objects.get_or_create(user=User.objects.get(username=viewer_name))
    followed = crowd[:: max(len(crowd) // _FOLLOWED, 1)]
    Follow.objects.bulk_create(Follow(follower=viewer, followed=each) for each in followed)
    daily = dailies.list_dailies(dailies.today())[0]
    month = ratings.table_of(ratings.MAPS, "classic", timezone.now())
    # For each table, its page and how many different scores it has.
    tables = {
        levels.table_of("classic"): ("/ladder/classic/?", 20_000),
        ratings.table_of(ratings.MAPS, "classic"): ("/ladder/classic/rated/?", 1500),
        month: ("/ladder/classic/rated/?period=month&", 1500),
        ratings.table_of(ratings.PEOPLE, "classic"): ("/ladder/classic/people/?", 1500),
        dailies.table_of(daily): ("/daily/?", 30),
    }
    with connection.cursor() as cursor:
        for table, (_, scores) in tables.items():
            cursor.execute(
                """INSERT INTO ladder_standing
                    ("table", player_id, score, result_number, figures, is_listed)
                SELECT %s, id, 2 + id * 7919 %% %s, id, %s, %s FROM game_player""",
                [table, scores, json.dumps(_FIGURES), True],
            )
    Standing.objects.filter(player=viewer).update(score=1)
    return {table: path for table, (path, _) in tables.items()}
