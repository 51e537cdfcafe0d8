from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from ladder import dailies, levels, maps, nights, rated, tasks
from ladder.models import Daily, GradedMap, GradingJob, GradingRun, Level
from ladder.network import grader
from ladder.sizes import GRADERS
from netwars_site.cli import main
from tests.game.racing import in_threads
from tests.ladder.climbing import new_account, set_dailies

pytestmark = pytest.mark.django_db

MONDAY_NOON = datetime(2099, 1, 5, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _small_night(monkeypatch, clock):
    clock.now = MONDAY_NOON
    for size in ("large", "epic"):
        monkeypatch.delitem(GRADERS, size)
    monkeypatch.setitem(grader._COACH_GAMES, "classic", 1)
    monkeypatch.setattr(grader, "_WINS_FOR_PAR", 1)
    monkeypatch.setattr(rated, "POOL_SIZE", 1)
    monkeypatch.setattr(nights, "DAYS_AHEAD", 0)


def work():
    for job in nights.list_due(nights.plan_night()):
        nights.do_job(job.pk)


def break_the_coach(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(maps, "try_coach", fail)


def test_beat_fills_the_week_from_easy_to_hard_and_the_pool_and_then_rests(
    inline_tasks, monkeypatch
):
    monkeypatch.setattr(nights, "DAYS_AHEAD", 6)
    tasks.tend_grading.delay()
    week = [daily.map for daily in Daily.objects.order_by("day")]
    assert len(week) == 7
    assert week[0].win_rate > 0.5 > 0.2 > max(week[5].win_rate, week[6].win_rate) > 0
    assert all(each.coach_wins and each.par for each in [*week, *rated.list_pool("classic")])
    assert rated.list_pool("classic").count() == 1
    stored = GradedMap.objects.count()
    tasks.tend_grading.delay()
    for job in GradingJob.objects.all():
        tasks.do_grading_job.delay(job.pk)
    assert (GradingRun.objects.count(), GradedMap.objects.count()) == (1, stored)


def test_two_workers_given_one_job_do_it_once(transactional_db):
    job = nights.plan_night().jobs.get(kind="rated")
    in_threads(nights.do_job, [job.pk] * 2)
    assert rated.list_pool("classic").count() == 1


def test_a_job_whose_worker_died_is_taken_up_again(monkeypatch, clock):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        break_the_coach(patch, SystemExit)
        work()
    work()
    assert not Daily.objects.exists()
    clock.now += nights.LEASE
    work()
    assert Daily.objects.count() == 1


def test_a_site_that_was_off_for_days_catches_up_at_any_hour(clock):
    work()
    clock.now += timedelta(days=10, hours=3)
    work()
    assert Daily.objects.latest("day").day == clock.now.date()


def test_a_daily_drawn_on_the_spot_is_winnable_unforeseeable_and_gets_its_par_later():
    first = dailies.list_dailies(dailies.today())[0]
    assert (first.map.win_rate > 0, first.map.par) == (True, None)
    work()
    assert Daily.objects.get().map == first.map
    assert Daily.objects.get().map.par
    first.delete()
    assert dailies.list_dailies(dailies.today())[0].map.number != first.map.number


@pytest.fixture
def staff(client):
    user = new_account("staff").user
    user.is_staff = True
    user.save()
    client.force_login(user)
    return client


def test_failures_are_tried_three_times_shown_to_staff_and_mended_by_the_command(
    monkeypatch, clock, staff, transactional_db
):
    with monkeypatch.context() as patch:
        break_the_coach(patch, RuntimeError("out of cheese"))
        for _ in range(5):
            work()
            clock.now += nights.LEASE
        assert {job.tries for job in GradingJob.objects.all()} == {3}
        run = GradingRun.objects.get()
        assert "0 of 2 jobs" in staff.get("/admin/ladder/gradingrun/").text
        assert "out of cheese" in staff.get(f"/admin/ladder/gradingrun/{run.pk}/change/").text
        failed = CliRunner().invoke(main, ["grade"])
        assert (failed.exit_code, "Classic rated" in failed.output) == (1, True)
    assert "2 of the 2 jobs" in CliRunner().invoke(main, ["grade"]).output


def test_staff_pin_a_map_to_a_level_and_the_shipped_data_leaves_it_alone(staff):
    assert "First Spark" in staff.get("/admin/ladder/level/").text
    level = Level.objects.get(number=1)
    path, fields = f"/admin/ladder/level/{level.pk}/change/", {"name": "New", "layout": "grid"}
    assert "The last map" in staff.post(path, fields | {"map_number": 2**32}).text
    assert staff.post(path, fields | {"map_number": 4711}).status_code == 302
    levels.install_levels("classic")
    level.refresh_from_db()
    assert (level.name, level.map.number, level.is_pinned) == ("New", 4711, True)
    assert level.map.par


def test_staff_replace_coming_dailies_but_never_a_pinned_one_or_todays(staff):
    today, pinned, free = (set_dailies(dailies.today() + timedelta(days=n)) for n in range(3))
    path = "/admin/ladder/daily/"
    fields = {"layout": pinned.map.layout, "map_number": pinned.map.number, "is_pinned": "on"}
    assert staff.post(f"{path}{pinned.pk}/change/", fields).status_code == 302
    assert staff.post(f"{path}{today.pk}/change/", fields).status_code == 403
    assert "map_number" not in staff.get(f"{path}{today.pk}/change/").text
    staff.post(path, {"action": "redraw", "_selected_action": [today.pk, pinned.pk, free.pk]})
    kept = [Daily.objects.get(pk=each.pk).map == each.map for each in (today, pinned, free)]
    assert kept == [True, True, False]


def test_the_admin_is_closed_to_players(ada, client):
    assert client.get("/admin/ladder/daily/").status_code in (302, 403)
