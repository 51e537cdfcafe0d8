import unicodedata

import pytest
from django.db import IntegrityError
from django.test import Client
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from netwars_site.accounts.adapters import AccountAdapter
from netwars_site.accounts.models import User
from netwars_site.accounts.names import fold_name
from tests.people import sign_in, sign_up, signed_in_name

pytestmark = pytest.mark.django_db

SAME_NAMES = [
    ("Ada", "aDA"),
    ("Zoë", "ZOE\u0308"),
    ("Straße", "STRASSE"),
    ("Ada", "Ａｄａ"),
    ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
    ("Işık", "IŞIK"),
    ("İpek", "ipek"),
    ("한글", unicodedata.normalize("NFD", "한글")),
]


@pytest.mark.parametrize(
    "name", ["José", "हिन्दी", "李明", "さくら_7", "محمد", "Nguyễn", "น้ำผึ้ง", "လျှော့", "j.doe-2"]
)
def test_names_work_in_any_script(client, name):
    sign_up(client, name)
    assert signed_in_name(client) == unicodedata.normalize("NFKC", name)
    assert client.get(reverse("player", args=[name]), follow=True).status_code == 200


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a", "2 to 24"),
        ("a" * 25, "2 to 24"),
        ("a/b", "no solidus"),
        ("a／b", "no solidus"),
        ("..", "starts with"),
        ("a b", "no space"),
        ("a@example.org", "no commercial at"),
        ("A\u200bda", "zero width space"),
        ("A\u202eda", "right-to-left override"),
        ("Ada\u3164", "filler"),
        ("Ada\ufe0f", "variation selector"),
        ("A\u034fda", "grapheme joiner"),
        ("Zoë\u0308", "doubled"),
        ("\u0410da", "look alike"),
        ("GUEST", "taken"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(client, name, cause):
    assert cause in sign_up(client, name).context["form"].errors["username"][0]
    assert not User.objects.exists()


@pytest.mark.parametrize(("name", "spelling"), SAME_NAMES)
def test_another_spelling_is_the_same_name(client, name, spelling):
    sign_up(Client(), name)
    assert "That name is taken." in sign_up(client, spelling).text
    assert User.objects.get_by_natural_key(spelling).username == name
    sign_in(client, f" {spelling} ")
    assert signed_in_name(client) == name


@pytest.mark.parametrize(("name", "spelling"), SAME_NAMES)
def test_the_database_itself_refuses_another_spelling(name, spelling):
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username=name), User(username=spelling)])


@given(st.text(st.characters(max_codepoint=0x2FFF), max_size=12))
def test_every_unicode_form_folds_alike(name):
    forms = [unicodedata.normalize(form, name) for form in ("NFC", "NFD", "NFKC", "NFKD")]
    assert {fold_name(form) for form in forms} == {fold_name(name)}


def test_looking_up_a_nul_finds_nobody():
    with pytest.raises(User.DoesNotExist):
        User.objects.get_by_natural_key("a\0b")


def test_losing_a_race_for_a_name_says_that_it_is_taken(transactional_db, client, monkeypatch):
    def let_a_rival_in(self, request):
        User.objects.create_user("ADA")
        return User()

    monkeypatch.setattr(AccountAdapter, "new_user", let_a_rival_in)
    assert "That name is taken." in sign_up(client, "Ada", follow=True).text
    assert signed_in_name(client) is None
