from django.conf import settings
from django.http import HttpRequest


def tip_link(request: HttpRequest) -> dict[str, str]:
    return {"tip_url": settings.TIP_URL}
