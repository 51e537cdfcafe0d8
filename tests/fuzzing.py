"""Seeded mangling of JSON documents."""

import json

_ODD_VALUES = [
    *(None, True, -1, 0, 127, 128, 255, 2**31, 2**63, 2**64, 10**400, 1.5, float("nan")),
    *("", " ", "\0", "\ud800", "x" * 2000, "1>2", "٣", [], {}, [[]], [[0, 0]], {"type": 1}),
]


def mutate(document, chance):
    """Its bytes, with a value swapped for an odd one, or with some of the bytes changed."""
    if chance.random() < 0.7:
        return json.dumps(_swap_value(document, chance)).encode()
    text = json.dumps(document).encode()
    cut = chance.randrange(len(text))
    patch = chance.choice([b"", chance.randbytes(2), b"[" * 900, b'"', text[:cut]])
    return text[:cut] + patch + text[cut + chance.choice([0, 1, len(text)]) :]


def _swap_value(value, chance):
    if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
        return chance.choice(_ODD_VALUES)
    copy = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.15:
        del copy[key]
    else:
        copy[key] = _swap_value(value[key], chance)
    return copy
