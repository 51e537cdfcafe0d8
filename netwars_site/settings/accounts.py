"""Signing in. docs/accounts.md has each provider's steps."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from netwars_site.settings.environment import env


def _read_together(prefix: str, *names: str) -> list[str]:
    """The values of all these variables, or of none."""
    values = {f"{prefix}_{name}": env.str(f"{prefix}_{name}", default="").strip() for name in names}
    missing = [name for name, value in values.items() if not value]
    if 0 < len(missing) < len(names):
        raise ImproperlyConfigured(f"To switch this provider on, also set {' and '.join(missing)}.")
    return [] if missing else list(values.values())


def _read_providers() -> dict[str, Any]:
    apps: dict[str, dict[str, Any]] = {}
    for provider in ("google", "github"):
        if found := _read_together(f"NETWARS_{provider.upper()}", "CLIENT_ID", "CLIENT_SECRET"):
            apps[provider] = {"client_id": found[0], "secret": found[1]}
    if found := _read_together("NETWARS_OIDC", "CLIENT_ID", "CLIENT_SECRET", "ISSUER"):
        apps["openid_connect"] = {
            "provider_id": "sso",
            "name": env("NETWARS_OIDC_NAME", default="") or "OpenID Connect",
            "client_id": found[0],
            "secret": found[1],
            "settings": {"server_url": found[2].rstrip("/")},
        }
    return {provider: {"APP": app, "OAUTH_PKCE_ENABLED": True} for provider, app in apps.items()}


SOCIALACCOUNT_PROVIDERS = _read_providers()

ACCOUNT_APPS = [
    "netwars_site.accounts",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    *(f"allauth.socialaccount.providers.{provider}" for provider in SOCIALACCOUNT_PROVIDERS),
]
ACCOUNT_MIDDLEWARE = ["allauth.account.middleware.AccountMiddleware"]

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 2 * 60 * 60

ACCOUNT_ADAPTER = "netwars_site.accounts.adapters.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "netwars_site.accounts.forms.SignInForm",
    "signup": "netwars_site.accounts.forms.SignUpForm",
    "add_email": "netwars_site.accounts.forms.AddEmailForm",
    "reset_password": "netwars_site.accounts.forms.ResetPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_CONFIRMATION_AUTHENTICATED_REDIRECT_URL = "account_settings"
# No form tells whether an address is known, and claiming one doesn't keep its owner out.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_RATE_LIMITS = {
    "login": "30/m/ip",
    "login_failed": "10/m/ip,5/5m/key",
    "signup": "20/m/ip,100/h/ip",
    "reset_password": "20/m/ip,5/h/key",
    "manage_email": "20/h/user",
}

SOCIALACCOUNT_ADAPTER = "netwars_site.accounts.adapters.ProviderAdapter"
SOCIALACCOUNT_FORMS = {"signup": "netwars_site.accounts.forms.ProviderSignUpForm"}
# People choose their public name themselves.
SOCIALACCOUNT_AUTO_SIGNUP = False
