"""The network, as `src/network.rs` runs it, and the file of its weights."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

# The channels after each convolution. Every one but the last halves the patch, from 32 down to 4.
CHANNELS = [1, 16, 32, 48, 64]
HIDDEN = 96

# The outputs: a score for each content, whether it is written, whether the cell has a variant's mark,
# and a score for each quarter turn. The rest are unused, and make them a multiple of 16.
CONTENTS = slice(0, 11)
WRITTEN = 11
MARKED = 12
TURNS = slice(13, 17)
OUTPUTS = 32


def build() -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(CHANNELS):
        layers.append(nn.Conv2d(inputs, outputs, 3, padding=1, bias=False))
        if outputs != CHANNELS[-1]:
            layers.append(nn.MaxPool2d(2))
        layers += [nn.BatchNorm2d(outputs), nn.ReLU()]
    # A convolution as large as its input is a dense layer.
    layers += [nn.Conv2d(CHANNELS[-1], HIDDEN, 4, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(HIDDEN, OUTPUTS, 1), nn.Flatten())


def weights_file(network: nn.Sequential) -> bytes:
    """For each layer: a scale and a bias for each output, as little-endian floats, and then a signed
    byte for each weight, by row, column, input and output. An output is its scale times its pooled sum,
    plus its bias."""
    convolutions = [layer for layer in network if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    file = b""
    with torch.no_grad():
        for convolution, norm in zip(convolutions, [*norms, None], strict=True):
            step = convolution.weight.abs().amax(dim=(1, 2, 3)) / 127
            scale: Tensor = step
            bias = convolution.bias
            if norm:
                gain = norm.weight / (norm.running_var + norm.eps).sqrt()
                scale, bias = step * gain, norm.bias - norm.running_mean * gain
            weights = (convolution.weight.permute(2, 3, 1, 0) / step).round()
            file += torch.cat([scale, bias]).numpy().astype("<f4").tobytes()
            file += weights.numpy().astype(np.int8).tobytes()
    return file
