"""Turns a drawn page into a photo or a screenshot."""

from random import Random

import cv2
import numpy as np
from canvas import CELL, MARGIN, Canvas
from fonts import Layer


def screenshot(canvas: Canvas, random: Random) -> tuple[bytes, Layer]:
    """A JPEG, and the grid's corners in it."""
    scale = random.uniform(20, 70) / CELL
    image = cv2.resize(canvas.brightness(), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if random.random() < 0.4:
        paper, ink = random.uniform(0, 0.25), random.uniform(0.7, 1)
        image = ink + (paper - ink) * image
    return _jpeg(image, random.randint(60, 100)), _corners(canvas) * np.float32(scale)


def photo(canvas: Canvas, random: Random) -> tuple[bytes, Layer]:
    """A JPEG, and the grid's corners in it."""
    noise = np.random.default_rng(random.getrandbits(32))
    image = canvas.brightness()
    side = len(image)
    image = cv2.GaussianBlur(image, (0, 0), random.choice([0.5, 0.7, 1, random.uniform(1, 2.6)]))
    if random.random() < 0.15:
        shake = np.zeros((7, 7), np.float32)
        across, down = random.randint(0, 6), random.randint(0, 3)
        cv2.line(shake, (across, down), (6 - across, 6 - down), 1)
        image = cv2.filter2D(image, -1, shake / shake.sum())

    corners = _corners(canvas)
    moved = corners + noise.uniform(-0.7, 0.7, (4, 2)).astype(np.float32) * CELL
    view = cv2.getPerspectiveTransform(corners, moved)
    image = cv2.warpPerspective(image, view, (side, side), borderMode=cv2.BORDER_REPLICATE)
    scale = random.triangular(17, 64, 44) / CELL
    image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)

    image = image * _light(len(image), random) * random.uniform(0.4, 1)
    # Glare lifts the blacks, and a camera's curve and sharpening change the weight of strokes.
    image = (image + random.choice([0, 0.05, random.uniform(0, 0.5)])) ** random.uniform(0.7, 1.3)
    image = image / max(1, image.max())
    grain = cv2.GaussianBlur(noise.standard_normal(image.shape, np.float32), (0, 0), random.uniform(0.3, 1))
    image = image + grain * random.uniform(0, 0.035) * image.mean()
    if random.random() < 0.4:
        image = image + (image - cv2.GaussianBlur(image, (0, 0), 1.5)) * random.uniform(0.3, 1.2)
    return _jpeg(image, random.randint(35, 95)), moved * np.float32(scale)


def _light(side: int, random: Random) -> Layer:
    """Uneven light, with the shadows of a hand or a phone."""
    lamps = np.array([[random.uniform(0.7, 1) for _ in range(3)] for _ in range(3)], np.float32)
    light: Layer = cv2.resize(lamps, (side, side))
    for _ in range(random.choice([0, 0, 1, 2])):
        shadow = np.ones((128, 128), np.float32)
        outline = np.array([[random.randint(-40, 168) for _ in range(2)] for _ in range(4)], np.int32)
        cv2.fillConvexPoly(shadow, cv2.convexHull(outline), random.uniform(0.35, 0.85))
        light *= cv2.resize(cv2.GaussianBlur(shadow, (0, 0), random.uniform(0.5, 3)), (side, side))
    return light


def _corners(canvas: Canvas) -> Layer:
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    return np.asarray((square * canvas.side + MARGIN) * CELL, np.float32)


def _jpeg(image: Layer, quality: int) -> bytes:
    pixels = (np.clip(image, 0, 1) * 255).astype(np.uint8)
    return bytes(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1])
