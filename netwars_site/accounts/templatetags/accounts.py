from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.html import json_script

from netwars_site.accounts.models import User

register = template.Library()


@register.filter
def masked(address: str) -> str:
    """Enough for its owner to know which address it is."""
    mailbox, _, domain = address.rpartition("@")
    return f"{mailbox[:1]}•••@{domain[:1]}•••"


@register.simple_tag
def has_mail_server() -> bool:
    return settings.HAS_MAIL_SERVER


@register.simple_tag
def preferences_script(user: User) -> str:
    content = {"url": reverse("account_preferences"), "values": user.preferences}
    return json_script(content, "account-preferences")
