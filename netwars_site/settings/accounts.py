"""Signing in."""

ACCOUNT_APPS = ["netwars_site.accounts"]
ACCOUNT_MIDDLEWARE: list[str] = []

AUTH_USER_MODEL = "accounts.User"
