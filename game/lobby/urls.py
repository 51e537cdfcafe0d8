from django.urls import path

from game.lobby.consumers import PageConsumer, WaitingConsumer
from game.lobby.views import lobby, people, table

urlpatterns = [
    path("lobby/", lobby.lobby, name="lobby"),
    path("lobby/quick/", lobby.quick_play, name="quick-play"),
    path("lobby/next/", lobby.next_waiting, name="next-waiting"),
    path("tables/new/", lobby.new_table, name="new-table"),
    path("tables/new/preview/", lobby.preview_settings, name="preview-table"),
    path("tables/<id:public_id>/", table.table_page, name="table"),
    path("join/<id:key>/", table.table_page, name="invitation"),
    path("games/<id:public_id>/rematch/", lobby.ask_for_rematch, name="rematch"),
    path("players/<str:name>/relation/", people.relate, name="relate"),
    path("blocks/<int:block_id>/lift/", people.lift_block, name="lift-block"),
    path("mail/", people.choose_mail, name="choose-mail"),
    path("mail/stop/<str:token>/", people.unsubscribe, name="unsubscribe"),
]

socket_patterns = [
    path("sockets/lobby/", PageConsumer.as_asgi()),
    path("sockets/tables/<id:public_id>/", PageConsumer.as_asgi()),
    path("sockets/waiting/", WaitingConsumer.as_asgi()),
]
