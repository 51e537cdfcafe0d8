"""What each web process does by the clock."""

import itertools
import logging
import time

from django.db import connection

from game import leases, uptime
from game.outages import OUTAGES

logger = logging.getLogger(__name__)


def keep_house() -> None:
    """Never returns; give it a thread."""
    beat_seconds = uptime.BEAT.seconds
    for elapsed in itertools.count(step=beat_seconds):
        try:
            uptime.beat(uptime.WEB)
            if elapsed % leases.RENEWAL_SECONDS == 0:
                leases.renew_all()
        except OUTAGES as error:
            logger.error("The heartbeat failed", exc_info=error)
            connection.close()
        time.sleep(beat_seconds)
