"""Signing up and in through Django's test client."""

import re

PASSWORD = "a long way round"


def sign_up(client, name, email="", **options):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "email": email}
    return client.post("/accounts/signup/", fields, **options)


def sign_in(client, name, password=PASSWORD, **options):
    return client.post("/accounts/login/", {"login": name, "password": password}, **options)


def signed_in_name(client):
    return client.get("/rules/").wsgi_request.user.username or None


def find_link(text):
    return re.search(r"https?://\S+", text)[0]
