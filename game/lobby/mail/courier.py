"""Sending the letters that are due. A letter stays due until the mail server has taken it."""

import logging
import time
from datetime import timedelta
from email.utils import parseaddr
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db.models import F
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.lobby.mail import addresses, writing
from game.lobby.models import Letter, Topic
from netwars_site.tasks import deliver_mail

logger = logging.getLogger(__name__)

# A letter whose courier died is due again after this long.
LEASE = timedelta(minutes=2)
_LONGEST_WAIT_SECONDS = 600
_KEPT = timedelta(days=14)
_ROUND_SECONDS = 20
_BUSY = "lobby.courier"


def send_due_letters() -> None:
    # One courier at a time, so that a mail server that hangs can't take every worker.
    if not cache.add(_BUSY, True, LEASE.total_seconds()):
        return
    try:
        stop_at = time.monotonic() + _ROUND_SECONDS
        due = Letter.objects.order_by("due_at", "pk")
        while time.monotonic() < stop_at:
            letter = due.filter(due_at__lte=timezone.now()).first()
            if letter is None:
                break
            send_letter(letter)
    finally:
        cache.delete(_BUSY)


def send_letter(letter: Letter) -> None:
    row, now = Letter.objects.filter(pk=letter.pk), timezone.now()
    if not row.filter(due_at__lte=now).update(due_at=now + LEASE):
        return
    try:
        if fields := _make_mail(letter):
            # Called, not queued: the embedded site's queue wouldn't survive a restart.
            deliver_mail(fields)
    except writing.NotYet as later:
        row.update(due_at=now + timedelta(seconds=later.seconds))
    except OSError:
        wait = min(2 ** min(letter.failures + 1, 10), _LONGEST_WAIT_SECONDS)
        row.update(due_at=timezone.now() + timedelta(seconds=wait), failures=F("failures") + 1)
    else:
        row.update(due_at=None)


def delete_old_letters() -> None:
    old = Letter.objects.filter(created_at__lte=timezone.now() - _KEPT)
    if unsent := old.exclude(due_at=None).count():
        logger.warning("Gave up on %s letters that the mail server never took", unsent)
    old.delete()


def _make_mail(letter: Letter) -> dict[str, Any] | None:
    if letter.player:
        address = addresses.find_verified(letter.player)
    else:
        address = letter.chair.address if letter.chair else None
    if not address or letter.topic not in addresses.list_wanted(letter.player, address):
        return None
    if (content := writing.write(letter)) is None:
        return None
    stop_path = addresses.make_unsubscribe_path(letter.player, address, letter.topic)
    context = content._asdict() | {
        "url": settings.SITE_URL + content.path,
        "unsubscribe_url": settings.SITE_URL + stop_path,
        "topic": Topic(letter.topic).label,
    }
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    digest = salted_hmac("lobby.letter", letter.key, algorithm="sha256").hexdigest()
    return {
        "subject": " ".join(content.subject.split()),
        "body": render_to_string("lobby/mail/letter.txt", context),
        "alternatives": [(render_to_string("lobby/mail/letter.html", context), "text/html")],
        "to": [address],
        "headers": {
            "List-Unsubscribe": f"<{context['unsubscribe_url']}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
            # After a crash between sending and recording it, mailboxes know the repeat by this.
            "Message-ID": f"<{digest}@{domain}>",
        },
    }
