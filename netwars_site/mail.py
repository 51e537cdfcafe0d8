"""Sending mail. Use Django's own `send_mail`: this backend hands each message to a task."""

from collections.abc import Sequence

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.http import HttpRequest

from game.queues import enqueue
from netwars_site.tasks import deliver_mail


class QueuedBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        if any(message.attachments for message in email_messages):
            raise ValueError("Queued mail can't carry attachments.")
        for message in email_messages:
            fields = {
                "subject": str(message.subject),
                "body": str(message.body),
                "headers": message.extra_headers,
                "alternatives": getattr(message, "alternatives", []),
            }
            people = ("from_email", "to", "cc", "bcc", "reply_to")
            enqueue(deliver_mail, fields | {role: getattr(message, role) for role in people})
        return len(email_messages)


def link_for_mail(request: HttpRequest, path: str) -> str:
    """Never from the Host header, which whoever asks for the mail can choose.

    Only console mail can lack SITE_URL. It links to the socket that the request came in on.
    """
    host, port = request.META["SERVER_NAME"], request.META["SERVER_PORT"]
    own_address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    return (settings.SITE_URL or own_address) + path
