from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from game import history, moves
from game.models import Game
from game.network.assists import give_hints
from replays.coaching import jobs, reviews, tasks
from replays.coaching.models import Job, Retry, Review, ReviewPart
from tests.games import finished_game, new_game, new_player, new_table_game, play
from tests.replays.coaching.playing import (
    resigned_game,
    review_url,
    thrown_game,
    work_through_jobs,
)

pytestmark = pytest.mark.django_db


def get_report(client, game, seat=0):
    client.post(review_url(game, seat))
    work_through_jobs()
    return client.get(review_url(game, seat)).json()["report"]


@pytest.mark.parametrize("win", [True, False])
def test_a_review_grades_every_decision_and_splits_the_result(client, player, win):
    game = finished_game(player, win=win)
    report = get_report(client, game)
    own = [(at, action) for at, (seat, action) in enumerate(history.unpack_moves(game)) if not seat]
    assert [(note["cursor"], note["played"]) for note in report["notes"]] == own
    assert report["start"] + report["skill"] + report["luck"] == pytest.approx(int(win))
    assert report["skill"] <= 0 < report["accuracy"] <= 100
    assert Review.objects.get(game=game, seat=0).accuracy == report["accuracy"]


def test_following_the_hints_is_never_a_mistake(client, player):
    game = new_game(player)
    while (state := history.load_latest(game).state).seat is not None:
        play(game, give_hints(state)[0]["action"])
    report = get_report(client, game)
    assert {note["grade"] for note in report["notes"]} <= {"best", "forced"}
    assert (report["accuracy"], report["skill"]) == (pytest.approx(100), 0)


def test_resigning_is_a_decision_and_not_bad_luck(client, player):
    report = get_report(client, thrown_game(player))
    assert [note["grade"] for note in report["notes"]] == ["blunder"]
    assert (report["luck"], report["accuracy"]) == (pytest.approx(0), None)


def test_resigning_out_of_turn_is_not_bad_luck_either(client, player):
    game = new_game(player)
    moves.make_move(game, 0, "end", 0)
    moves.make_move(game, 0, "resign", 1)
    assert get_report(client, game)["luck"] == pytest.approx(0)


def test_looking_starts_nothing(client, player):
    game = resigned_game(player)
    assert client.get(review_url(game)).json()["status"] == "none"
    assert client.get(f"/replays/{game.public_id}/").status_code == 200
    assert not Review.objects.exists()


def test_small_steps_show_progress_and_give_the_same_review(client, player, monkeypatch):
    game = resigned_game(player, after=["end"] * 2)
    whole = get_report(client, game)
    Review.objects.all().delete()
    monkeypatch.setattr(jobs, "STEP_SECONDS", 0)
    client.post(review_url(game))
    progress = []
    while job := Job.objects.first():
        stale = Review.objects.get()
        tasks.take_step(job.pk)
        reviews.advance(stale, lambda: True)  # as when a task is delivered twice
        progress.append(client.get(review_url(game)).json()["progress"])
    count = len(history.unpack_moves(game))
    assert progress == [done / count for done in range(1, count + 1)]
    assert client.get(review_url(game)).json()["report"] == whole
    assert not ReviewPart.objects.exists()


def list_held():
    return list(Job.objects.filter(free_at__gt=timezone.now()).values_list("pk", flat=True))


def test_reviews_take_turns_with_one_task_between_them(monkeypatch):
    monkeypatch.setattr(jobs, "STEP_SECONDS", 0)
    for _ in range(3):
        reviews.start_review(resigned_game(after=["end"]), 0)
        jobs.wake()
    turns = []
    for _ in range(6):
        [held] = list_held()
        turns.append(held)
        tasks.take_step(held)
    assert turns == sorted(set(turns)) * 2


def test_a_review_whose_task_was_lost_gets_another():
    reviews.start_review(resigned_game(), 0)
    Job.objects.update(free_at=timezone.now() - timedelta(seconds=1))
    tasks.wake_jobs()
    assert len(list_held()) == 1


def test_a_review_that_fails_steps_aside_and_can_be_asked_for_again(client, player):
    game = resigned_game(player)
    client.post(review_url(game))
    Game.objects.update(packed_moves=history.pack_moves([(3, "end")]))
    with pytest.raises(ValueError, match="your turn"):
        work_through_jobs()
    assert client.get(review_url(game)).json()["status"] == "none"
    Game.objects.update(packed_moves=game.packed_moves)
    assert len(get_report(client, game)["notes"]) == 1


def test_each_person_at_a_table_has_a_review_of_their_own(client, player):
    game = new_table_game([player, new_player("bo")])
    for seat, action in [(0, "end"), (1, "end"), (0, "resign"), (1, "resign")]:
        play(game, action, seat)
    firsts = [get_report(client, game, seat)["notes"][0]["cursor"] for seat in (0, 1)]
    assert firsts == [0, 1]
    assert client.post(review_url(game, 2)).status_code == 404


def test_a_person_may_start_only_so_many_reviews(client, player, settings):
    settings.REVIEW_LIMIT = "1/minute"
    first, second = resigned_game(player), resigned_game(player)
    statuses = [client.post(review_url(game)).status_code for game in (first, first, second)]
    assert statuses == [200, 200, 429]
    assert Client().post(review_url(second)).status_code == 200


def ask_every_route(client, game):
    duplicate = f"/replays/{game.public_id}/duplicate/"
    gets = [review_url(game), duplicate, f"{duplicate}data/"]
    posts = [review_url(game), f"{review_url(game)}retry/1/", f"{duplicate}data/"]
    return {response.status_code for response in (*map(client.get, gets), *map(client.post, posts))}


def test_no_route_shows_the_coach_while_a_game_on_the_map_counts(client, player):
    game = thrown_game(player)
    get_report(client, game)
    branch = client.post(f"{review_url(game)}retry/1/").json()["url"]
    counted = new_game(player, int(game.map_number), counts_for_ladder=True)
    assert ask_every_route(client, game) == {403}
    assert client.get(branch).context["opening"]["coaching"]["retry"] is None
    play(counted, "resign")
    assert client.get(branch).context["opening"]["coaching"]["retry"]["count"] == 1
    assert ask_every_route(client, game) == {200}


def test_no_route_shows_a_closed_or_unfinished_game(client, player):
    closed = thrown_game(visibility="private")
    reviews.start_review(closed, 0)
    work_through_jobs()
    tomorrow = timezone.now() + timedelta(days=1)
    embargoed = resigned_game(embargo="daily", embargo_until=tomorrow)
    for game in (closed, embargoed, new_game(player)):
        assert ask_every_route(client, game) == {404}


def test_a_retry_is_a_practice_branch_at_the_mistake(client, player):
    game = thrown_game(player)
    assert client.post(f"{review_url(game)}retry/1/").status_code == 400
    [note] = get_report(client, game)["notes"]
    assert client.post(f"{review_url(game)}retry/2/").status_code == 400
    url = client.post(f"{review_url(game)}retry/1/").json()["url"]
    retry = client.get(url).context["opening"]["coaching"]["retry"]
    assert (retry["note"], retry["next"], retry["isTried"]) == (note, None, False)
    branch = Retry.objects.get().game
    assert (branch.kind, branch.branch.parent, branch.branch.cursor) == ("practice", game, 0)


def test_a_retry_that_was_played_on_is_kept_and_a_mere_answer_is_not(client, player):
    game = thrown_game(player)
    get_report(client, game)
    urls = []
    for turns in (2, 1, 0):
        urls.append(client.post(f"{review_url(game)}retry/1/").json()["url"])
        for _ in range(turns):
            play(Game.objects.latest("pk"), "end")
    assert [client.get(url).status_code for url in urls] == [200, 404, 200]
