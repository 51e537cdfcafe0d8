from django.urls import include, path

import game.urls  # noqa: F401 (registers the `id` converter)
from replays import pictures
from replays.conquest import views as conquest
from replays.views import changes, lists, watching

_one_game = [
    path("", watching.replay, name="replay"),
    path("data/", watching.data, name="replay-data"),
    path("last-round/", watching.last_round, name="replay-last-round"),
    path("turns/<int:index>/", conquest.turn),
    path("turns/<int:index>/seats/<int:seat>/", conquest.turn),
    path("turns/<int:index>/seats/<int:seat>/thinking/", conquest.thinking),
    path("board.webp", watching.picture, {"kind": pictures.THUMBNAIL}, name="replay-thumbnail"),
    path("preview.jpg", watching.picture, {"kind": pictures.PREVIEW}, name="replay-preview"),
    path("download/", watching.download, name="replay-download"),
    path("practice/", changes.practice, name="replay-practice"),
    path("visibility/", changes.visibility, name="replay-visibility"),
    path("delete/", changes.delete_upload, name="replay-delete"),
]

urlpatterns = [
    path("replays/", lists.archive, name="replays"),
    path("replays/upload/", changes.upload, name="replay-upload"),
    path("replays/<id:public_id>/", include(_one_game)),
    path("players/<str:name>/", lists.player, name="player"),
]
