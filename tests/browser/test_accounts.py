import zipfile
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from benchmarks.client import Visitor
from benchmarks.site import running_site
from tests.people import PASSWORD

pytestmark = pytest.mark.slow

pytestmark = pytest.mark.filterwarnings("ignore:get_jwt_config:DeprecationWarning")

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def issuer():
    with run_server_in_thread() as server:
        yield f"http://localhost:{server.server_port}"


@pytest.fixture(scope="module")
def site(issuer):
    with running_site(
        NETWARS_OIDC_ISSUER=issuer,
        NETWARS_OIDC_CLIENT_ID="netwars",
        NETWARS_OIDC_CLIENT_SECRET="secret",
        NETWARS_OIDC_NAME="Club",
    ) as with_provider:
        yield with_provider
        assert with_provider.list_errors() == []


@pytest.fixture
def consent(issuer):
    def press_and_consent(page, subject, button="Continue with Club", **claims):
        requests.put(f"{issuer}/users/{subject}", json=claims, timeout=10).raise_for_status()
        press(page, button)
        page.get_by_placeholder("sub").fill(subject)
        press(page, "Authorize")

    return press_and_consent


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sign_up(page, name, email=""):
    page.goto("/accounts/signup/")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password (again)").fill(PASSWORD)
    page.get_by_label("Email").fill(email)
    press(page, "Create account")
    expect_name(page, name)


def choose_name(page, name):
    page.get_by_label("Name").fill(name)
    press(page, "Create account")
    expect_name(page, name)


def expect_name(page, name):
    expect(page.locator(".account-name")).to_have_text(name)


def test_a_guest_signs_up_through_a_provider_and_keeps_their_games(page, site, consent):
    guest = Visitor(site.url)
    unfinished = guest.post("/play/classic/grid/1/").json()["url"]
    finished = guest.start_game()
    finished.move("resign")
    finished.socket.close()
    assert finished.result
    session = {"name": "sessionid", "value": guest.http.cookies["sessionid"], "url": site.url}
    page.context.add_cookies([session])
    page.goto("/rules/")
    page.get_by_role("link", name="Sign in").click()
    address = "hopper@example.org"
    consent(page, "grace", email=address, email_verified=True, preferred_username=address)
    expect(page.get_by_label("Name")).to_have_value("")
    assert "hopper" not in page.content()
    choose_name(page, "Grace")
    assert page.url.endswith("/rules/")

    page.context.clear_cookies()
    page.goto("/accounts/login/")
    consent(page, "grace", email=address)
    expect_name(page, "Grace")
    expect(page.locator(f"a[href='{unfinished}']")).to_be_visible()
    assert '"seat": 0' in page.request.get(finished.opening["url"]).text()
    assert '"seat": 0' not in guest.get(finished.opening["url"]).text
    page.goto("/accounts/connections/")
    press(page, "Disconnect")
    expect(page.get_by_role("alert")).to_contain_text("only way to sign in")
    assert "hopper" not in page.content()


def test_refusing_consent_changes_nothing(page):
    page.goto("/accounts/login/")
    press(page, "Continue with Club")
    press(page, "Deny access")
    expect(page.get_by_role("heading")).to_have_text("Sign-in cancelled")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()


def test_a_code_that_the_provider_rejects_signs_nobody_in(page, site):
    page.goto("/accounts/login/")
    press(page, "Continue with Club")
    page.wait_for_url("**/authorize?*")
    state = parse_qs(urlsplit(page.url).query)["state"][0]
    page.goto(f"/accounts/oidc/sso/login/callback/?code=expired&state={state}")
    expect(page.get_by_role("heading")).to_have_text("Sign-in didn’t finish")
    assert "Signing in with Club failed" in site.log.read_text()


def test_an_unverified_address_joins_no_accounts_in_either_direction(new_page, consent):
    address = "shared@example.org"
    sign_up(new_page(), "Squatter", address)
    for name, is_verified, shown in [("Owner", True, "s•••@e•••"), ("Forger", False, "No email")]:
        page = new_page()
        page.goto("/accounts/login/?next=/accounts/")
        consent(page, name, email=address, email_verified=is_verified, preferred_username=name)
        expect(page.get_by_label("Name")).to_have_value(name)
        choose_name(page, name)
        expect(page.get_by_text(shown)).to_be_visible()


def test_an_account_from_start_to_end_on_a_phone(new_page, consent):
    name, page = "Wolfeschlegelsteinhausen", new_page(viewport=PHONE)
    sign_up(page, name)
    page.goto("/play/classic/grid/4711/")
    with page.expect_response("**/accounts/preferences/") as saved:
        page.evaluate("""async () => {
          const url = document.querySelector("link[href$='/preferences.js']").href;
          (await import(url)).setPreference("speed", 2);
        }""")
    assert saved.value.status == 204
    page.goto("/accounts/connections/")
    consent(page, "wolfe", "Connect Club")
    expect(page.get_by_role("button", name="Disconnect")).to_be_visible()
    press(page, name)
    press(page, "Sign out")

    page.goto("/accounts/login/?next=/rules/")
    assert Axe().run(page).violations_count == 0
    consent(page, "wolfe")
    press(page, name)
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_label("2×")).to_be_checked()
    assert page.locator(".account-name").bounding_box()["y"] < 20
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert Axe().run(page).violations_count == 0
    with page.expect_download() as download:
        press(page, "Download")
    assert "account.json" in zipfile.ZipFile(download.value.path()).namelist()

    page.get_by_role("link", name="Delete account").click()
    page.get_by_label("Type your name").fill(name)
    page.get_by_label("Your password").fill(PASSWORD)
    press(page, "Delete my account")
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
