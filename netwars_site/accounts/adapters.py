"""Where allauth's behaviour is fitted to this site."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse

from netwars_site.accounts.models import NAME_TAKEN, User
from netwars_site.accounts.names import fold_name, normalise_name, validate_name
from netwars_site.mail import link_for_mail

logger = logging.getLogger(__name__)

# These would pass for the site's own voice, or for a seat without a name.
_RESERVED = {
    "admin",
    "anonymous",
    "bot",
    "computer",
    "guest",
    "moderator",
    "netwars",
    "staff",
    "you",
}


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password don’t match.",
        "too_many_login_attempts": "Too many wrong passwords. Try again in five minutes.",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        validate_name(username)
        if fold_name(username) in _RESERVED or User.objects.named(username).exists():
            raise ValidationError(NAME_TAKEN)
        return normalise_name(username)

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        path = reverse("account_confirm_email", args=[emailconfirmation.key])
        return link_for_mail(request, path)

    def get_reset_password_from_key_url(self, key: str) -> str:
        path = reverse("account_reset_password_from_key", args=key.split("-", 1))
        return link_for_mail(self.request, path)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_settings")

    def can_delete_email(self, email_address: Any) -> bool:
        return True

    def is_ajax(self, request: HttpRequest) -> bool:
        # allauth's answers in JSON spell addresses out, and no page asks for them.
        return False


class ProviderAdapter(DefaultSocialAccountAdapter):
    error_messages = DefaultSocialAccountAdapter.error_messages | {
        "no_password": "This is your only way to sign in. Set a password first."
    }

    def populate_user(self, request: HttpRequest, sociallogin: Any, data: dict[str, Any]) -> User:
        """Suggest the person's handle at the provider, unless it gives their address away."""
        handle, mailbox = data.get("username") or "", (data.get("email") or "").partition("@")[0]
        if "@" not in handle and fold_name(handle) != fold_name(mailbox):
            sociallogin.user.username = handle
        return sociallogin.user

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        """Keep one address, and only on the provider's word that it is this person's."""
        verified = [address for address in sociallogin.email_addresses if address.verified]
        sociallogin.email_addresses = sorted(verified, key=lambda each: not each.primary)[:1]

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, exception: Exception | None = None, **_: Any
    ) -> None:
        # Some servers leave the state out of a refusal, which allauth then takes for a fault.
        if request.GET.get("error") == "access_denied":
            raise ImmediateHttpResponse(redirect("socialaccount_login_cancelled"))
        if exception:
            logger.warning("Signing in with %s failed: %r", provider.name, exception)
