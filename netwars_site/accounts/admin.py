"""Staff can rename and ban people. They see no addresses, and sign in like everyone else."""

from typing import Any

from allauth.account import admin as address_admin
from allauth.account.decorators import secure_admin_login
from allauth.socialaccount import admin as provider_admin
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from netwars_site.accounts.models import User

admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.unregister(
    [
        address_admin.EmailAddress,
        provider_admin.SocialAccount,
        provider_admin.SocialApp,
        provider_admin.SocialToken,
    ]
)


@admin.register(User)
class UserAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["username", "is_active", "is_staff", "date_joined", "last_login"]
    list_filter = ["is_active", "is_staff"]
    search_fields = ["username", "folded_name"]
    fields = ["username", "is_active", "is_staff", "date_joined", "last_login"]
    actions = ["ban", "lift_ban"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        people = super().get_queryset(request)
        return people if request.user.is_superuser else people.filter(is_staff=False)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["date_joined", "last_login", *([] if request.user.is_superuser else ["is_staff"])]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_staff

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.action(description="Ban the selected people")
    def ban(self, request: HttpRequest, people: QuerySet[User]) -> None:
        count = _set_active(people.exclude(username=request.user.get_username()), False)
        self.message_user(request, f"Banned: {count}.")

    @admin.action(description="Lift the ban on the selected people")
    def lift_ban(self, request: HttpRequest, people: QuerySet[User]) -> None:
        self.message_user(request, f"Bans lifted: {_set_active(people, True)}.")


def _set_active(people: QuerySet[User], is_active: bool) -> int:
    # One at a time, since it is saving that closes a person's sockets.
    for person in people:
        person.is_active = is_active
        person.save(update_fields=["is_active"])
    return len(people)
