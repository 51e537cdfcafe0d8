"""Staff watch the grading, and pin or replace levels and coming dailies."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from game.queues import enqueue
from game.refusals import Refusal
from ladder import curating, levels, nights
from ladder.models import Daily, GradedMap, GradingJob, GradingRun, Level
from ladder.sizes import GRADERS
from ladder.tasks import tend_grading


class _ForStaff:
    """The site makes and keeps these rows, so nobody adds or deletes one."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_staff

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class _MapForm(forms.ModelForm):  # type: ignore[type-arg]
    layout = forms.ChoiceField()
    map_number = forms.IntegerField(
        min_value=1, help_text="A different map is graded and pinned when you save."
    )
    chosen: GradedMap | None = None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.initial.update(layout=self.instance.map.layout, map_number=self.instance.map.number)
        self.fields["layout"] = forms.ChoiceField(
            choices=[(each, each.title()) for each in GRADERS[self.instance.size].layouts]
        )

    def clean(self) -> None:
        super().clean()
        if self.errors or not {"layout", "map_number"} & set(self.changed_data):
            return
        layout, number = self.cleaned_data["layout"], self.cleaned_data["map_number"]
        if number > (last := GRADERS[self.instance.size].last_number):
            raise forms.ValidationError({"map_number": f"The last map is {last:,}."})
        try:
            self.chosen = curating.grade_choice(self.instance.size, layout, number)
        except Refusal as refusal:
            raise forms.ValidationError({"map_number": refusal.reason}) from None


class _PlaceAdmin(_ForStaff, admin.ModelAdmin):  # type: ignore[type-arg]
    form = _MapForm
    list_filter = ["size", "is_pinned"]
    list_select_related = ["map"]
    actions = ["redraw"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_staff and (obj is None or curating.can_change(obj))

    def save_model(self, request: HttpRequest, obj: Any, form: _MapForm, change: bool) -> None:
        obj.is_pinned |= form.chosen is not None or "name" in form.changed_data
        curating.put_map(obj, form.chosen or obj.map)

    def difficulty(self, place: Level | Daily) -> str:
        graded = place.map
        return f"Panel {graded.win_rate:.1%}, coach {graded.coach_wins} of {graded.coach_games}"

    @admin.action(description="Replace with new maps that are as hard", permissions=["change"])
    def redraw(self, request: HttpRequest, places: QuerySet[Any]) -> None:
        count = sum(curating.redraw(place) for place in places if curating.can_change(place))
        self.message_user(request, f"Replaced: {count}. Pinned maps and days that have come stay.")


@admin.register(Level)
class LevelAdmin(_PlaceAdmin):
    list_display = ["__str__", "map", "difficulty", "is_pinned"]
    fields = ["name", "layout", "map_number", "is_pinned"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Level]:
        for size in GRADERS:
            levels.list_levels(size)  # installs them on a fresh site
        return super().get_queryset(request)


@admin.register(Daily)
class DailyAdmin(_PlaceAdmin):
    """A map's number shows only on its own form, so that staff can play without seeing it."""

    list_display = ["day", "size", "difficulty", "is_pinned"]
    ordering = ["-day", "size"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return ["layout", "map_number", "is_pinned"] if curating.can_change(obj) else ["difficulty"]


class _JobInline(_ForStaff, admin.TabularInline):  # type: ignore[type-arg]
    model = GradingJob
    fields = ["tries", "finished_at", "error"]
    ordering = ["-error", "pk"]


@admin.register(GradingRun)
class GradingRunAdmin(_ForStaff, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["night", "started_at", "progress", "failures"]
    ordering = ["-night"]
    inlines = [_JobInline]
    actions = ["retry"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[GradingRun]:
        return GradingRun.objects.annotate(
            planned=Count("jobs"),
            done=Count("jobs__finished_at"),
            failed=Count("jobs", filter=Q(jobs__error__gt="")),
        ).order_by("-night")

    def progress(self, run: Any) -> str:
        return f"{run.done} of {run.planned} jobs"

    def failures(self, run: Any) -> int:
        return run.failed

    @admin.action(description="Try the unfinished jobs again")
    def retry(self, request: HttpRequest, runs: QuerySet[GradingRun]) -> None:
        count = nights.retry(nights.plan_night().jobs.filter(run__in=runs.values("pk")))
        enqueue(tend_grading)
        self.message_user(request, f"Tonight's jobs that will be tried again: {count}.")
