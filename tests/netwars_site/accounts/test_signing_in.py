import os
import subprocess
import sys

import pytest
from django.test import Client

from game.models import Game, Player
from netwars_site.accounts.models import User
from tests.games import play
from tests.people import PASSWORD, sign_in, sign_up, signed_in_name

pytestmark = pytest.mark.django_db

NEW_GAME = "/play/classic/grid/4711/"


@pytest.mark.parametrize(("enter", "name"), [(sign_up, "Grace"), (sign_in, "Ada")])
def test_a_guests_games_become_theirs_and_stay_unlisted(client, ada, enter, name):
    client.post(NEW_GAME)
    client.post(NEW_GAME)
    play(Game.objects.first(), "resign")
    enter(client, name)
    games = Game.objects.filter(seats__player__user__username=name)
    assert sorted((game.finished_at is None, game.visibility) for game in games) == [
        (False, "unlisted"),
        (True, "unlisted"),
    ]
    assert not Player.objects.filter(user=None).exists()


def test_signing_out_leaves_the_games_with_the_account(as_ada):
    url = as_ada.post(NEW_GAME).json()["url"]
    as_ada.post("/accounts/logout/")
    assert as_ada.get(url).context["opening"]["seat"] is None


@pytest.mark.parametrize(("asked", "reached"), [("/rules/", "/rules/"), ("//example.org/", "/")])
def test_signing_in_returns_only_to_this_site(client, ada, asked, reached):
    fields = {"login": "Ada", "password": PASSWORD, "next": asked}
    assert client.post("/accounts/login/", fields).url == reached


def test_wrong_passwords_lock_every_spelling_of_a_name_for_five_minutes(client, ada, let_pass):
    for number, name in enumerate(["Ada", "ADA", "Ａda", "Aｄa", "Adａ"]):
        assert "don’t match" in sign_in(client, name, "wrong", REMOTE_ADDR=f"127.0.1.{number}").text
    let_pass(299)
    assert "Too many wrong passwords" in sign_in(client, "Ada").text
    let_pass(2)
    sign_in(client, "Ada")
    assert signed_in_name(client) == "Ada"


@pytest.mark.parametrize("path", ["/accounts/signup/", "/accounts/name/"])
def test_sign_ups_are_limited_for_each_address(client, let_pass, path):
    assert 429 not in [client.post(path).status_code for _ in range(20)]
    refused = sign_up(client, "Grace")
    assert (refused.status_code, "Not so fast" in refused.text) == (429, True)
    assert sign_up(Client(), "Edsger", REMOTE_ADDR="127.0.0.2").status_code == 302
    let_pass(61)
    assert sign_up(client, "Grace").status_code == 302


def test_new_games_are_limited_for_each_account_and_each_guests_address(
    as_ada, settings, let_pass, fresh_limits
):
    settings.NEW_GAME_LIMIT = "2/minute"
    assert [Client().post(NEW_GAME).status_code for _ in range(3)] == [200, 200, 429]
    assert [as_ada.post(NEW_GAME).status_code for _ in range(3)] == [200, 200, 429]
    let_pass(45)
    assert "Try again in 15 s" in as_ada.post(NEW_GAME).json()["reason"]
    let_pass(16)
    assert as_ada.post(NEW_GAME).status_code == 200
    assert Game.objects.count() == 5


def test_the_admin_has_no_sign_in_of_its_own(client):
    User.objects.create_superuser("Root", password=PASSWORD)
    response = client.post("/admin/login/", {"username": "Root", "password": PASSWORD})
    assert response.url.startswith("/accounts/login/")
    assert signed_in_name(client) is None


def test_staff_ban_a_person_but_not_each_other(as_ada, ada):
    root, staff = User.objects.create_superuser("Root"), Client()
    staff.force_login(User.objects.create_user("Mod", is_staff=True))
    chosen = {"_selected_action": [ada.pk, root.pk]}
    staff.post("/admin/accounts/user/", {"action": "ban", **chosen})
    assert [user.username for user in User.objects.filter(is_active=False)] == ["Ada"]
    assert signed_in_name(as_ada) is None
    assert "This account is closed" in sign_in(as_ada, "Ada", follow=True).text
    staff.post("/admin/accounts/user/", {"action": "lift_ban", **chosen})
    sign_in(as_ada, "Ada")
    assert signed_in_name(as_ada) == "Ada"


def test_staff_can_rename_a_person_but_not_to_a_taken_name(client, ada):
    client.force_login(User.objects.create_user("Mod", is_staff=True))
    page = f"/admin/accounts/user/{ada.pk}/change/"
    assert "That name is taken." in client.post(page, {"username": "MOD"}).text
    client.post(page, {"username": "Grace", "is_active": "on", "is_staff": "on"})
    assert not User.objects.get_by_natural_key("grace").is_staff


def run_with(code, **variables):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


def test_google_and_github_are_switched_on_by_their_variables(settings):
    assert not [app for app in settings.INSTALLED_APPS if ".providers." in app]
    code = """
import django; django.setup()
from django.core.management import call_command
from django.test import Client
call_command("migrate", "socialaccount", verbosity=0)
call_command("migrate", "sessions", verbosity=0)
for name in ("google", "github"):
    print(Client().post(f"/accounts/{name}/login/", HTTP_HOST="localhost").url)
"""
    keys = {
        f"NETWARS_{provider}_CLIENT_{part}": f"{provider}-{part}"
        for provider in ("GOOGLE", "GITHUB")
        for part in ("ID", "SECRET")
    }
    google, github = run_with(code, DATABASE_URL="", REDIS_URL="", **keys).stdout.split()
    assert google.startswith("https://accounts.google.com/")
    assert github.startswith("https://github.com/")
    assert "client_id=GOOGLE-ID" in google
    assert "%2Faccounts%2Fgithub%2Flogin%2Fcallback%2F" in github


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({"NETWARS_GITHUB_CLIENT_ID": "x"}, "also set NETWARS_GITHUB_CLIENT_SECRET"),
        ({"EMAIL_URL": "smtp://127.0.0.1"}, "Set NETWARS_SITE_URL"),
        ({"EMAIL_URL": "127.0.0.1:25", "NETWARS_SITE_URL": "http://localhost"}, "should look like"),
    ],
)
def test_half_a_configuration_names_what_is_missing(variables, advice):
    assert advice in run_with("import netwars_site.settings", **variables).stderr


@pytest.mark.parametrize(
    ("scheme", "expected"), [("smtp+tls", "587 True False"), ("smtp+ssl", "465 False True")]
)
def test_the_mail_address_gives_the_login_and_the_encryption(scheme, expected):
    code = (
        "from django.core.mail import mailers; it = mailers['delivery']; "
        "print(it.host, it.username, it.password, it.port, it.use_tls, it.use_ssl)"
    )
    url = f"{scheme}://li%40club:p%2Fw@mail.example"
    printed = run_with(code, EMAIL_URL=url, NETWARS_SITE_URL="http://localhost").stdout
    assert printed == f"mail.example li@club p/w {expected}\n"
