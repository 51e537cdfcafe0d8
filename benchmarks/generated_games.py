"""Many finished games, made quickly: a few are really played, and SQL copies them.

The mix is meant to be hard on the archive. One player has a twentieth of all games and one map a
thirtieth, some kinds of game are very rare, and the newest hundredth are under an embargo.
"""

import time
from itertools import count
from typing import Any

from django.db import connection, transaction

from engine.network.ruleset import NETWORK
from game import history, moves, results
from game.models import Game, Player
from game.starting import draft_game, start_game
from netwars_site.accounts.models import User
from replays import keys

PLAYERS = 10_000
BUSY_PLAYER = "player0"
POPULAR_MAP = 4711
DAYS = 730

# Of each thousand games. Mirrored Epic is left out, so that some filters find nothing.
CLASSIC = {("classic", "grid"): 1000}
MIXED = {
    **{("classic", "grid"): 520, ("classic", "organic"): 200, ("classic", "ring"): 60},
    **{("classic", "archipelago"): 50, ("classic", "mirrored"): 30, ("large", "grid"): 60},
    **{("large", "organic"): 40, ("large", "ring"): 8, ("epic", "grid"): 30, ("epic", "ring"): 2},
}
_PLAYED_OF_EACH = 10


def make_players() -> None:
    users = [User(username=f"player{number}") for number in range(PLAYERS)]
    with transaction.atomic():
        for user in users:
            user.save()
        Player.objects.bulk_create(Player(user=user) for user in users)


def play_game(size: str, layout: str, number: int) -> Game:
    """Red makes the attack with the biggest lead for as long as any has one."""
    settings = NETWORK.parse_settings({"size": size, "layout": layout})
    secret = {"first_move": 1, "key": f"{number:064x}"}
    game = draft_game(NETWORK, settings, number, secrets=[secret], visibility="public")
    start_game(game, {0: Player.objects.get(user__username=BUSY_PLAYER)})
    moment, run = history.first_moment(game), []
    while (seat := moment.state.seat) is not None:
        run.append(history.advance(game, moment, seat, "bot" if seat else _choose(moment.state)))
        moment = run[-1].after
    moves.commit(game, run)
    results.deliver()
    return game


def play_originals(mix: dict[tuple[str, str], int]) -> list[int]:
    """A thousand games' ids, in the mix's proportions."""
    numbers, ids = count(1), []
    for (size, layout), share in mix.items():
        played = [play_game(size, layout, next(numbers)).pk for _ in range(_PLAYED_OF_EACH)]
        ids += [played[i % len(played)] for i in range(share)]
    return ids


@transaction.atomic
def copy_games(originals: list[int], games: int) -> None:
    """Copies with their seats, results and entries, ended at even intervals over `DAYS`."""
    last = Game.objects.latest("pk").pk
    first_player = Player.objects.get(user__username=BUSY_PLAYER).pk
    now = int(time.time())
    ended = f"({now - DAYS * 86400} + i * {DAYS * 86400} / {games})"
    recency = f"({ended} * {2**keys.SERIAL_BITS} + id % {2**keys.SERIAL_BITS})"
    score = 2**keys.RECENCY_BITS
    with connection.cursor() as cursor:
        cursor.execute("CREATE TEMP TABLE original (slot BIGINT PRIMARY KEY, game BIGINT)")
        cursor.executemany("INSERT INTO original VALUES (%s, %s)", list(enumerate(originals)))
        cursor.execute(f"""
            CREATE TEMP TABLE copy AS
            WITH RECURSIVE n(i) AS (
                SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {games}
            ), dealt AS (SELECT i, {last} + i AS id FROM n)
            SELECT id, game, {recency} AS recency, {_draw(1, 10)} < 7 AS is_public,
                CASE WHEN {_draw(2, 20)} = 0 THEN 0 ELSE {_draw(3, PLAYERS)} END
                    + {first_player} AS player,
                CASE WHEN {_draw(4, 30)} = 0 THEN {POPULAR_MAP} ELSE 1 + {_draw(5, 999_999)} END
                    AS map,
                CASE WHEN i > {games * 0.99} THEN {now + 86400} ELSE 0 END AS opens_at,
                {_draw(6, 8)} AS slower, {_draw(7, 100)} AS deeper
            FROM dealt JOIN original ON slot = {_draw(8, 1000)} ORDER BY id""")
        public_id = "CAST(100000000000 + c.id * 2654435761 % 899999999999 AS TEXT)"
        visibility = "CASE WHEN c.is_public THEN 'public' ELSE 'unlisted' END"
        tables = {
            "game_game": {
                "id": "c.id",
                "public_id": public_id,
                "map_number": "CAST(c.map AS TEXT)",
                "visibility": visibility,
            },
            "game_seat": {"game_id": "c.id", "player_id": "c.player"},
            "game_result": {"game_id": "c.id", "number": "c.id"},
            "replays_entry": {
                **{"game_id": "c.id", "player_id": "c.player", "map_key": "c.map"},
                **{"is_public": "c.is_public", "is_listed": "c.is_public"},
                **{"opens_at": "c.opens_at", "recency": "c.recency"},
                "rounds": "o.rounds + c.slower",
                "speed": f"(o.speed / {score} - c.slower) * {score} + c.recency",
                "comeback": f"(o.comeback / {score} + c.deeper) * {score} + c.recency",
            },
        }
        for table, changes in tables.items():
            _copy_rows(cursor, table, changes)
        # The copies' results are archived already.
        cursor.execute(f"UPDATE game_resultcursor SET number = {last + games}")
        if connection.vendor == "postgresql":
            cursor.execute(f"SELECT setval('game_game_id_seq', {last + games})")
        cursor.execute("DROP TABLE original")
        cursor.execute("DROP TABLE copy")


def _copy_rows(cursor: Any, table: str, changes: dict[str, str]) -> None:
    names = [
        column.name for column in connection.introspection.get_table_description(cursor, table)
    ]
    values = {name: f'o."{name}"' for name in names if name != "id"} | changes
    key = "id" if "id" in changes else "game_id"
    columns = ", ".join(f'"{name}"' for name in values)
    cursor.execute(
        f"INSERT INTO {table} ({columns}) SELECT {', '.join(values.values())} "
        f"FROM copy c CROSS JOIN {table} o WHERE o.{key} = c.game ORDER BY c.id"
    )


def _draw(stream: int, choices: int) -> str:
    """SQL for a number below `choices` that looks random for each `i`."""
    linear = f"((i * 48271 + {stream * 123_456_791}) % 2147483647)"
    return f"({linear} * {linear} % 2147483647 * {linear} % 2147483647 % {choices})"


def _choose(state: Any) -> str:
    options, armies = NETWORK.options(state, 0), state.armies
    assert options is not None
    pairs = [(source, target) for source, targets in options.attacks.items() for target in targets]
    source, target = max(pairs, key=lambda pair: armies[pair[0]] - armies[pair[1]], default=(0, 0))
    return f"{source}>{target}" if armies[source] > armies[target] else "end"
