from django.urls import include, path

from game import views
from game.conquest import views as conquest
from game.consumers import GameConsumer
from game.lobby import urls as lobby
from game.network import tutorial
from game.network import views as network

urlpatterns = [
    path("", network.home, name="home"),
    path("demo/", network.demo, name="demo"),
    path("play/", network.new_game, name="new-game"),
    path("play/<code>/", network.new_game),
    path("play/<size>/<layout>/<number>/", network.play, name="play"),
    path("tutorial/", tutorial.tutorial, name="tutorial"),
    path("tutorial/moves/", tutorial.moves),
    path("rules/", network.rules, name="rules"),
    path("conquest/", conquest.home, name="conquest"),
    path("conquest/rules/", conquest.rules, name="conquest-rules"),
    path("conquest/world/", conquest.world, name="conquest-world"),
    path("games/<id:public_id>/seats/<int:seat>/thinking/", conquest.thinking),
    path("games/<id:public_id>/", views.show_game, name="game"),
    path("games/<id:public_id>/seats/<int:seat>/block/", views.block_seat),
    path("games/<id:public_id>/seats/<int:seat>/report/", views.report_seat),
    path("", include("game.lobby.urls")),
]

socket_patterns = [
    path("sockets/games/<slug:public_id>/", GameConsumer.as_asgi()),
    *lobby.socket_patterns,
]
