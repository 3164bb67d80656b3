"""Digits and letters from Debian's fonts. Each package is under the SIL Open Font License or Apache 2.0."""

import subprocess
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# A picture in shades of one colour. As ink, 0 is none and 1 is full.
Layer = NDArray[np.float32]

# The commonest faces of newspapers and apps, which are drawn more often than the others.
COMMON = ["clear-sans", "crosextra-carlito", "inter", "lato", "liberation2", "open-sans", "roboto-unhinted"]
PRINTED = [
    *COMMON,
    *["anonymous-pro", "averia-serif-gwf", "cabin", "cantarell", "cardo", "cmu", "comfortaa", "comic-neue"],
    *["crosextra-caladea", "dosis", "ebgaramond", "fantasque-sans", "firacode", "gfs-didot", "jura", "karla"],
    *[
        "league-spartan",
        "lobstertwo",
        "manrope",
        "mplus",
        "national-park",
        "noto-mono",
        "oldstandard",
        "play",
    ],
    *["quattrocento", "quicksand", "roboto-slab", "routed-gothic", "sil-andika", "sil-charis", "sora"],
    *["sil-gentiumplus", "vollkorn", "yanone-kaffeesatz"],
]
# Faces that imitate a hand. They teach the shapes of digits, but not what is printed and what is written.
SCRIPT = [
    *["bwht", "dancingscript", "havana", "humor-sans", "kaushanscript", "klee", "kristi", "leckerli-one"],
    *["smc-chilanka", "yozvox-yozfont-cute", "yusei-magic"],
]


def fetch(folder: Path) -> None:
    """Unpacks the packages into a folder, without installing them."""
    folder.mkdir(parents=True, exist_ok=True)
    packages = {name: f"fonts-{name}" for name in PRINTED + SCRIPT if not (folder / name).exists()}
    if packages:
        subprocess.run(["apt-get", "download", "-qq", *packages.values()], cwd=folder, check=True)
    for name, package in packages.items():
        subprocess.run(
            ["dpkg", "--extract", next(folder.glob(f"{package}_*.deb")), folder / name], check=True
        )


class Fonts:
    def __init__(self, folder: Path) -> None:
        self.faces = {name: _faces(folder / name) for name in PRINTED + SCRIPT}

    def printed(self, random: Random) -> Path:
        faces = self.faces[random.choice(COMMON if random.random() < 0.35 else PRINTED)]
        upright = [face for face in faces if "Italic" not in face.name]
        return random.choice(upright if upright and random.random() < 0.85 else faces)

    def script(self, random: Random) -> Path:
        return random.choice(self.faces[random.choice(SCRIPT)])


def _faces(package: Path) -> list[Path]:
    files = sorted(path for path in package.rglob("*.[ot]tf") if not path.is_symlink())
    # Hairlines vanish at the size of a patch.
    return [path for path in files if not any(word in path.name for word in ["Thin", "Hair", "ExtraLight"])]


@cache
def glyph(face: Path, text: str) -> Layer:
    """The ink of a text, cut to its own box."""
    image = Image.new("L", (64 * len(text) + 64, 128))
    ImageDraw.Draw(image).text((32, 16), text, fill=255, font=ImageFont.truetype(face, 56))
    return np.asarray(image.crop(image.getbbox()), np.float32) / np.float32(255)
