"""Only the pages of allauth's that the site uses, so that each is in the site's own words."""

from allauth.account import views as allauth
from allauth.decorators import rate_limit
from allauth.socialaccount import views as social
from allauth.urls import build_provider_urlpatterns
from django.contrib.auth.decorators import login_required
from django.urls import include, path, re_path

from netwars_site.accounts import views

_entrance = [
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("signup/", allauth.signup, name="account_signup"),
    path("closed/", allauth.account_inactive, name="account_inactive"),
]
_passwords = [
    path("change/", allauth.password_change, name="account_change_password"),
    path("set/", allauth.password_set, name="account_set_password"),
    path("reset/", allauth.password_reset, name="account_reset_password"),
    path("reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^reset/(?P<uidb36>[0-9a-z]+)-(?P<key>[-\w]+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
]
_providers = [
    path("connections/", social.connections, name="socialaccount_connections"),
    path("name/", rate_limit(action="signup")(social.signup), name="socialaccount_signup"),
    path("cancelled/", social.login_cancelled, name="socialaccount_login_cancelled"),
    *build_provider_urlpatterns(),
]
_own = [
    path("", views.settings, name="account_settings"),
    path("preferences/", views.preferences, name="account_preferences"),
    path("download/", views.download, name="account_download"),
    path("delete/", views.delete, name="account_delete"),
    path("email/", views.EmailView.as_view(), name="account_email"),
    path(
        "email/confirm/<key>/",
        login_required(views.ConfirmEmailView.as_view()),
        name="account_confirm_email",
    ),
]

urlpatterns = [
    path("accounts/", include(_entrance + _own + _providers)),
    path("accounts/password/", include(_passwords)),
]
