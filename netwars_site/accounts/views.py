from typing import Any, cast

from allauth.account import views as allauth
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from game import limits
from game.refusals import Refusal
from game.responses import refuse_in_json, refuse_in_page
from netwars_site.accounts.deletion import delete_account
from netwars_site.accounts.export import export_data
from netwars_site.accounts.forms import DeleteAccountForm, VisibilityForm
from netwars_site.accounts.models import User
from netwars_site.accounts.preferences import change_preferences

DOWNLOAD_LIMIT = "5/hour"


@login_required
@never_cache
def settings(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = VisibilityForm(request.POST or None, instance=user)
    if form.is_valid():
        user.save(update_fields=["game_visibility"])
        messages.success(request, f"Your new games will be {user.game_visibility}.")
        return redirect("account_settings")
    address = EmailAddress.objects.filter(user=user).order_by("-verified").first()
    return render(request, "account/settings.html", {"form": form, "address": address})


@require_POST
def preferences(request: HttpRequest) -> HttpResponse:
    try:
        if not request.user.is_authenticated:
            raise Refusal("forbidden", "Sign in to keep your settings.")
        change_preferences(request.user, request.body)
    except Refusal as refusal:
        return refuse_in_json(refusal)
    return HttpResponse(status=204)


@login_required
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    user = cast(User, request.user)
    try:
        limits.spend("downloads", DOWNLOAD_LIMIT, user.pk)
    except Refusal as refusal:
        return refuse_in_page(request, "Not so fast", refusal)
    disposition = content_disposition_header(True, f"netwars-{user.username}.zip")
    headers = {"Content-Disposition": disposition}
    return HttpResponse(export_data(user), "application/zip", headers=headers)


@login_required
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeleteAccountForm(user, request.POST or None)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    logout(request)
    delete_account(user)
    messages.success(request, "Your account is deleted.")
    return redirect("home")


class EmailView(allauth.EmailView):
    def post(self, request: HttpRequest, *arguments: Any, **options: Any) -> HttpResponse:
        response = super().post(request, *arguments, **options)
        # allauth says nothing when it holds a link back.
        if response.status_code == 302 and not messages.get_messages(request):
            messages.warning(request, "An address gets one link in three minutes. Try again soon.")
        return response

    def _get_email_address(self, request: HttpRequest) -> Any:
        """The page's buttons name an address by its number, so that the page needn't hold it."""
        own = EmailAddress.objects.filter(user=request.user)
        return next((each for each in own if str(each.pk) == request.POST["email"]), None)


class ConfirmEmailView(allauth.ConfirmEmailView):
    def get_object(self, queryset: Any = None) -> Any:
        """Or a stranger at a mistyped address could confirm it, and then reset the password."""
        confirmation = super().get_object(queryset)
        if confirmation.email_address.user != self.request.user:
            raise Http404("This link is for another account.")
        return confirmation
