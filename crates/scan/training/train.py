"""Trains the network that reads a cell, and writes `src/weights.bin`. See docs/photos.md."""

import argparse
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import canvas
import cells
import fonts
import network
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

SEED = 1
PAGES = 9000
STEPS = 24000
# Of each batch, this many cells are drawn and this many are from photos.
DRAWN, PHOTOGRAPHED = 216, 40
# The last cells of a batch of drawn ones are turned, to teach which way is up.
TURNED = 24

CRATE = Path(__file__).resolve().parent.parent
TARGET = CRATE.parent.parent / "target"


def shaken(patches: Tensor, amount: float) -> Tensor:
    """Patches as ink, each moved, bent and faded a little."""
    ink = patches.unsqueeze(1).float() / 64
    count = len(ink)
    moves = torch.eye(2, 3) + torch.randn(count, 2, 3) * amount
    places = functional.affine_grid(moves, list(ink.shape), align_corners=False)
    ink = functional.grid_sample(ink, places, padding_mode="border", align_corners=False)
    return ink * (torch.randn(count, 1, 1, 1) * 4 * amount).exp()


def batch(drawn: cells.Cells, photographed: cells.Cells) -> tuple[Tensor, Tensor, Tensor]:
    """Patches, their labels, and how many quarter turns anticlockwise each has had."""
    patches, labels = [], []
    for source, count, amount in [(photographed, PHOTOGRAPHED, 0.05), (drawn, DRAWN, 0.025)]:
        chosen = torch.randint(len(source.labels), (count,)).numpy()
        patches.append(shaken(torch.from_numpy(source.patches[chosen]), amount))
        labels.append(torch.from_numpy(source.labels[chosen]).long())
    ink, turns = torch.cat(patches), torch.zeros(DRAWN + PHOTOGRAPHED, dtype=torch.long)
    for turn in [1, 2, 3]:
        some = slice(len(ink) - TURNED + turn - 1, None, 3)
        ink[some], turns[some] = ink[some].rot90(turn, (2, 3)), turn
    return ink.contiguous(memory_format=torch.channels_last), torch.cat(labels), turns


def loss_of(outputs: Tensor, labels: Tensor, turns: Tensor) -> Tensor:
    content, written = labels[:, canvas.CONTENT], labels[:, canvas.WRITTEN]
    is_upright = turns == 0
    is_digit = (content > 0) & (content < canvas.UNREADABLE)
    has_kind = is_upright & (written != canvas.UNKNOWN)
    yes_or_no = functional.binary_cross_entropy_with_logits
    # The scores of the turns start level, though most patches are upright.
    turn_weights = torch.tensor([TURNED / 3 / (len(turns) - TURNED), 1, 1, 1])
    return (
        functional.cross_entropy(outputs[is_upright, network.CONTENTS], content[is_upright])
        + 0.4 * yes_or_no(outputs[has_kind, network.WRITTEN], written[has_kind].float())
        + 0.5 * yes_or_no(outputs[:, network.MARKED], labels[:, canvas.MARKED].float())
        + 0.05 * functional.cross_entropy(outputs[is_digit, network.TURNS], turns[is_digit], turn_weights)
    )


def label_kinds(model: nn.Module, photographed: cells.Cells, groups: NDArray[np.intp]) -> None:
    """The network labels the photos' digits as printed or written, where it is fairly sure over all
    pictures of a cell. Real handwriting is neater than the drawn kind, and it learns that from these."""
    model.eval()
    with torch.no_grad():
        parts = torch.from_numpy(photographed.patches).split(1024)
        chances = torch.cat([model(shaken(part, 0))[:, network.WRITTEN] for part in parts]).sigmoid()
    model.train()
    means = (np.bincount(groups, chances.numpy()) / np.bincount(groups))[groups]
    labels = photographed.labels
    is_open = (labels[:, canvas.CONTENT] > 0) & (labels[:, canvas.WRITTEN] == canvas.UNKNOWN)
    labels[is_open & (means > 0.7), canvas.WRITTEN] = 1
    labels[is_open & (means < 0.05), canvas.WRITTEN] = 0
    print(f"{(is_open & (means >= 0.05) & (means <= 0.7)).sum()} digits of photos have no kind", flush=True)


def train(drawn: cells.Cells, photographed: cells.Cells, groups: NDArray[np.intp], steps: int) -> bytes:
    torch.manual_seed(SEED)
    model = network.build().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.1)
    total = 0.0
    for step in range(1, steps + 1):
        ink, labels, turns = batch(drawn, photographed)
        loss = loss_of(model(ink), labels, turns)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step in [steps * tenths // 10 for tenths in [4, 5, 6, 7]]:
            label_kinds(model, photographed, groups)
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {total / 500:.4f}", flush=True)
            total = 0.0
    return network.weights_file(model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder with labels.tsv and digits/")
    photos = parser.parse_args().photos.resolve()
    build = ["cargo", "build", "--release", "--package", "hamle-scan", "--bin", "patches"]
    subprocess.run(build, cwd=CRATE, check=True)
    program = TARGET / "release/patches"
    fonts.fetch(TARGET / "fonts")

    draw = partial(cells.drawn, font_folder=TARGET / "fonts", digit_folder=photos / "digits", program=program)
    with ProcessPoolExecutor(2) as pool:
        drawn = cells.Cells.joined(list(pool.map(draw, [range(0, PAGES, 2), range(1, PAGES, 2)])))
    print(f"{len(drawn.labels) // 81} of {PAGES} drawn grids were found", flush=True)
    # The number of threads changes the order of sums, and so the weights.
    torch.set_num_threads(1)
    (CRATE / "src/weights.bin").write_bytes(train(drawn, *cells.photographed(photos, program), STEPS))


if __name__ == "__main__":
    main()
