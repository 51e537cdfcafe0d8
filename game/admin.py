from django.contrib import admin
from django.contrib.auth import get_user_model
from django.db.models import QuerySet
from django.http import HttpRequest

from game.models import Report, SetAsideResult


@admin.register(Report)
class ReportAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["made_at", "reported", "reporter", "reason", "is_handled"]
    list_filter = ["is_handled"]
    list_select_related = ["reported__user", "reporter__user"]
    readonly_fields = ["made_at", "reported", "reporter", "game", "reason", "quoted_chat"]
    actions = ["dismiss", "ban"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.action(description="Mark as handled", permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        reports.update(is_handled=True)

    @admin.action(description="Ban the reported accounts", permissions=["change"])
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        accounts = get_user_model().objects.filter(player__in=reports.values("reported"))
        # Saved one by one, so that their sockets close.
        for account in accounts.exclude(is_staff=True):
            account.is_active = False
            account.save(update_fields=["is_active"])
        self.dismiss(request, reports)


@admin.register(SetAsideResult)
class SetAsideResultAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = readonly_fields = ("listener", "result", "error")
