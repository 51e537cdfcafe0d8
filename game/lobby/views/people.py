"""Following and blocking, and choosing one's mail."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from game import chat, players
from game.lobby import relations
from game.lobby.mail import addresses
from game.lobby.models import Topic
from game.refusals import Refusal
from game.responses import refuse_in_page

_RELATIONS = {
    "follow": relations.follow,
    "unfollow": relations.unfollow,
    "block": chat.block,
    "unblock": relations.unblock,
}


@require_POST
@login_required
def relate(request: HttpRequest, name: str) -> HttpResponse:
    viewer, other = players.ensure_player(request), relations.find_named(name)
    change = _RELATIONS.get(request.POST.get("action", ""))
    if other is None or other == viewer or change is None:
        raise Http404("There is no such player, or no such thing to do.")
    try:
        change(viewer, other)
    except Refusal as refusal:
        messages.error(request, refusal.reason)
    return redirect("player", other.name)


@require_POST
@login_required
def lift_block(request: HttpRequest, block_id: int) -> HttpResponse:
    """By the block's number, since a guest has no name."""
    block = get_object_or_404(players.ensure_player(request).blocks, pk=block_id)
    relations.unblock(block.blocker, block.blocked)
    return redirect("account_settings")


@require_POST
@login_required
def choose_mail(request: HttpRequest) -> HttpResponse:
    wanted = set(request.POST.getlist("topics")) & set(Topic.values)
    addresses.choose_topics(players.ensure_player(request), wanted)
    messages.success(request, "Your mail settings are saved.")
    return redirect("account_settings")


# Mail programs post here with no cookie (RFC 8058), so the signed address is the only proof.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    try:
        subscriber, topic = addresses.read_token(token)
    except BadSignature:
        refusal = Refusal("malformed", "Part of it may be missing. Try copying the whole link.")
        return refuse_in_page(request, "This link doesn’t work", refusal)
    is_everything = "everything" in request.POST
    if request.method == "POST":
        addresses.unsubscribe(subscriber, Topic.values if is_everything else [topic])
    context = {
        "topic": topic.label,
        "has_account": isinstance(subscriber, int),
        "is_done": request.method == "POST",
        "is_everything": is_everything,
    }
    return render(request, "lobby/unsubscribe.html", context)
