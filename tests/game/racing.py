from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from game.refusals import Refusal


def in_threads(function, items):
    """Each call at once on its own connection. A refused one gives its code."""

    def run(item):
        try:
            return function(item)
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(run, items))
