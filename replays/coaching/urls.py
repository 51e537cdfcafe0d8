from django.urls import path

from replays.coaching import views

urlpatterns = [
    path("replays/<id:public_id>/reviews/<int:seat>/", views.review, name="review"),
    path(
        "replays/<id:public_id>/reviews/<int:seat>/retry/<int:number>/", views.retry, name="retry"
    ),
    path("replays/<id:public_id>/duplicate/", views.duplicate, name="duplicate"),
    path("replays/<id:public_id>/duplicate/data/", views.comparison, name="comparison"),
    path("duplicate/play/<size>/<layout>/<map>/", views.challenge, name="challenge"),
]
