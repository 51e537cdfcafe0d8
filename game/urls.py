from django.urls import path, register_converter
from django.urls.converters import StringConverter

from game import views
from game.consumers import GameConsumer
from game.network import views as network


class _PublicId(StringConverter):
    regex = "[A-Za-z0-9]{12}"


register_converter(_PublicId, "id")

urlpatterns = [
    path("", network.home, name="home"),
    path("demo/", network.demo, name="demo"),
    path("play/", network.new_game, name="new-game"),
    path("play/<size>/<layout>/<number>/", network.play, name="play"),
    path("rules/", network.rules, name="rules"),
    path("games/<id:public_id>/", views.show_game, name="game"),
]

socket_patterns = [path("sockets/games/<slug:public_id>/", GameConsumer.as_asgi())]
