"""Colours as colour-blind people see them."""

import itertools

import numpy as np
from PIL import ImageColor

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
KINDS = {
    "normal": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
# Björn Ottosson's OKLab.
_TO_CONES = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
]
_TO_LAB = [
    [0.2104542553, 0.7936177850, -0.0040720468],
    [1.9779984951, -2.4285922050, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.8086757660],
]


def parse(colours):
    return np.array([ImageColor.getrgb(colour) for colour in colours]) / 255


def oklab(srgb, kind):
    linear = np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)
    seen = np.clip(linear @ np.transpose(KINDS[kind]), 0, 1)
    return np.cbrt(seen @ np.transpose(_TO_CONES)) @ np.transpose(_TO_LAB)


def least_distance(srgb, kind):
    return min(np.linalg.norm(a - b) for a, b in itertools.combinations(oklab(srgb, kind), 2))
