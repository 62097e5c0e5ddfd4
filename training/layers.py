"""The layer that the picture nets are built from."""

from torch import nn


def convolution(inputs: int, outputs: int, stride: int = 1, size: int = 3, spread: int = 1) -> nn.Sequential:
    """With batch normalisation and ReLU, which run near the processor's peak and quantise well."""
    weights = nn.Conv2d(inputs, outputs, size, stride, spread * (size // 2), spread, bias=False)
    return nn.Sequential(weights, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))
