import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from netwars_site.accounts.models import User
from tests.people import PASSWORD, find_link, sign_in, sign_up, signed_in_name

pytestmark = pytest.mark.django_db

ADDRESS = "lovelace@example.org"


def ask_for_reset(**options):
    return Client().post("/accounts/password/reset/", {"email": ADDRESS.upper()}, **options)


def test_a_confirmed_address_resets_a_password_once(client, mailoutbox):
    sign_up(client, "Ada", ADDRESS)
    client.post(find_link(mailoutbox.pop().body))
    ask_for_reset()
    link, elsewhere = find_link(mailoutbox.pop().body), Client()
    elsewhere.post(
        elsewhere.get(link).url, dict.fromkeys(["password1", "password2"], "new and long")
    )
    assert (signed_in_name(elsewhere), signed_in_name(client)) == ("Ada", None)
    assert "has been used" in Client().get(link).text


def test_a_stranger_at_a_mistyped_address_cannot_take_the_account(client, mailoutbox):
    sign_up(client, "Ada", ADDRESS)
    link, stranger = find_link(mailoutbox.pop().body), Client()
    assert stranger.post(link).url.startswith("/accounts/login/")
    sign_up(stranger, "Stranger")
    assert "for another account" in stranger.get(link).text
    assert stranger.post(link).status_code == 404
    ask_for_reset()
    assert mailoutbox == []


def test_claiming_an_address_neither_blocks_its_owner_nor_reaches_them(
    client, mailoutbox, let_pass
):
    sign_up(Client(), "Squatter", ADDRESS)
    let_pass(200)
    sign_up(client, "Ada", ADDRESS)
    client.post(find_link(mailoutbox[-1].body))
    mailoutbox.clear()
    ask_for_reset()
    assert ["player Ada." in mail.body for mail in mailoutbox] == [True]
    assert "don’t match" in sign_in(Client(), ADDRESS).text


def test_changing_an_address_takes_the_password_and_a_confirmation(as_ada, ada, mailoutbox):
    EmailAddress.objects.create(user=ada, email="old@example.org", verified=True, primary=True)
    fields = {"action_add": "", "email": ADDRESS}
    assert "isn’t your password" in as_ada.post("/accounts/email/", fields | {"password": "x"}).text
    as_ada.post("/accounts/email/", fields | {"password": PASSWORD})
    assert EmailAddress.objects.get(verified=True).email == "old@example.org"
    as_ada.post(find_link(mailoutbox.pop().body))
    assert list(EmailAddress.objects.values_list("email", "verified")) == [(ADDRESS, True)]


def test_a_new_link_waits_three_minutes_and_the_page_says_so(client, mailoutbox, let_pass):
    sign_up(client, "Ada", ADDRESS, follow=True)
    fields = {"action_send": "", "email": EmailAddress.objects.get().pk}
    assert "three minutes" in client.post("/accounts/email/", fields, follow=True).text
    let_pass(181)
    assert "three minutes" not in client.post("/accounts/email/", fields, follow=True).text
    assert len(mailoutbox) == 2


def test_only_its_owner_removes_an_address(as_ada):
    owner = Client()
    sign_up(owner, "Grace", ADDRESS)
    fields = {"action_remove": "", "email": EmailAddress.objects.get().pk}
    as_ada.post("/accounts/email/", fields)
    assert EmailAddress.objects.exists()
    owner.post("/accounts/email/", fields)
    assert not EmailAddress.objects.exists()
    assert User.objects.get(username="Grace").email == ""


def test_no_page_shows_an_address(client, mailoutbox):
    pages = [sign_up(client, "Ada", ADDRESS, follow=True)]
    link = find_link(mailoutbox.pop().body)
    pages += [client.get("/accounts/email/"), client.get(link), client.post(link, follow=True)]
    pages += [client.get("/accounts/email/", HTTP_ACCEPT="application/json")]
    assert all("l•••@e•••" in page.text for page in pages)
    User.objects.update(is_staff=True, is_superuser=True)
    people = "/admin/accounts/user/"
    pages += [client.get(people), client.get(f"{people}{User.objects.get().pk}/change/")]
    pages += [ask_for_reset(follow=True)]
    assert [(page.status_code, "lovelace" in page.text) for page in pages] == [(200, False)] * 8
    assert client.get("/admin/account/emailaddress/").status_code == 404


@pytest.mark.parametrize(
    ("site_url", "start"),
    [("https://netwars.example", "https://netwars.example/"), ("", "http://testserver:80/")],
)
def test_links_in_mail_ignore_the_host_header(client, settings, mailoutbox, site_url, start):
    settings.ALLOWED_HOSTS, settings.SITE_URL = ["*"], site_url
    sign_up(client, "Ada", ADDRESS, HTTP_HOST="forged.example")
    EmailAddress.objects.update(verified=True)
    ask_for_reset(HTTP_HOST="forged.example")
    assert [find_link(mail.body).startswith(start) for mail in mailoutbox] == [True, True]
    assert "forged" not in "".join(str(mail.message()) for mail in mailoutbox)


@pytest.mark.parametrize("has_server", [True, False])
def test_pages_promise_mail_only_when_there_is_a_server(client, settings, has_server):
    settings.HAS_MAIL_SERVER = has_server
    for page in (sign_up(client, "Ada", ADDRESS, follow=True), ask_for_reset(follow=True)):
        assert ("on its way" in page.text, "console" in page.text) == (has_server, not has_server)
