"""Telling a server that is down or full from a fault in our own code."""

import smtplib

import django.db
import kombu.exceptions
import redis.exceptions

from game.refusals import Refusal

OUTAGES = (
    django.db.OperationalError,
    django.db.InterfaceError,
    redis.exceptions.ConnectionError,
    redis.exceptions.TimeoutError,
    kombu.exceptions.OperationalError,
    smtplib.SMTPServerDisconnected,
    ConnectionError,
)

_POSTGRESQL_DISK_FULL = "53100"


def refuse_for(outage: BaseException) -> Refusal:
    cause = outage.__cause__
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
    if code in ("SQLITE_FULL", _POSTGRESQL_DISK_FULL):
        return Refusal("unavailable", "The server's disk is full, so that couldn't be stored.")
    return Refusal("unavailable", "Part of the server is down. Try again in a moment.")
