import logging
import smtplib
from typing import Any

from celery import shared_task
from django.core.mail import EmailMultiAlternatives

logger = logging.getLogger(__name__)


# The waits double from a second to ten minutes, and add up to about four hours.
@shared_task(autoretry_for=[OSError], retry_backoff=True, retry_jitter=False, max_retries=32)
def deliver_mail(fields: dict[str, Any]) -> None:
    try:
        EmailMultiAlternatives(**fields).send(using="delivery")
    except OSError as error:
        codes = _list_refusals(error)
        if codes and min(codes) >= 500:
            logger.warning("The mail server refused a message for good, with code %s", codes[0])
            return
        logger.warning("Couldn't deliver a message: %s", codes or repr(error))
        raise


def _list_refusals(error: OSError) -> list[int]:
    """SMTP's codes for this message. The server's words would put an address in the log."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return [code for code, _ in error.recipients.values()]
    return [error.smtp_code] if isinstance(error, smtplib.SMTPDataError) else []
