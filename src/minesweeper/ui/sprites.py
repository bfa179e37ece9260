"""The images, and the squares that are put together from them."""

import io
import marshal
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

PACKED_IMAGES = Path(__file__).with_name("images.marshal")
FACE_COLOUR = "#c0c0c0"
# Darker means riskier, which needs no colour vision.
_SAFEST_TINT, _RISKIEST_TINT = pygame.Color("#ffffff"), pygame.Color("#f09a3c")


@cache
def images_folder() -> Path:
    """Inside the package once it is installed; otherwise at the top of the checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "images" if (package / "images").is_dir() else package.parent.parent / "images"


@cache
def image_bytes(name: str) -> bytes:
    return _packed_images().get(name) or (images_folder() / f"{name}.png").read_bytes()


@cache
def _packed_images() -> dict[str, bytes]:
    """The executable has its images in one file, which is far quicker to unpack than seventy."""
    return dict(marshal.loads(PACKED_IMAGES.read_bytes())) if PACKED_IMAGES.exists() else {}


@cache
def sprite(name: str) -> Surface:
    return pygame.image.load(io.BytesIO(image_bytes(name)), "sprite.png")


class Look(NamedTuple):
    """How one square looks: sprites from the bottom up, with a percentage above the first."""

    base: str
    marks: tuple[str, ...] = ()
    percent: int | None = None


@lru_cache(maxsize=2048)
def tile(look: Look) -> Surface:
    surface = sprite(look.base).copy()
    if look.percent is not None:
        surface.fill(_SAFEST_TINT.lerp(_RISKIEST_TINT, min(1, look.percent / 70)), (1, 1, 13, 13))
        digits = str(look.percent)
        top = 6 if "marks/estimate" in look.marks else 4
        for place, digit in enumerate(digits):
            surface.blit(sprite(f"marks/risk_{digit}"), (8 - 3 * len(digits) + 6 * place, top))
    for mark in look.marks:
        if mark == "marks/number":
            # The highlight goes behind the digit: it takes the place of the plain face.
            digit_only = surface.copy()
            surface.blit(sprite(mark), (0, 0))
            for x in range(2, 15):
                for y in range(2, 15):
                    if digit_only.get_at((x, y)) != pygame.Color(FACE_COLOUR):
                        surface.set_at((x, y), digit_only.get_at((x, y)))
        else:
            surface.blit(sprite(mark), (0, 0))
    return surface
