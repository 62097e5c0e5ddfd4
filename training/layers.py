"""The layer that the picture nets are built from."""

from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


def convolution(inputs: int, outputs: int, stride: int = 1, size: int = 3, spread: int = 1) -> nn.Sequential:
    """With batch normalisation and ReLU, which run near the processor's peak and quantise well."""
    weights = nn.Conv2d(inputs, outputs, size, stride, spread * (size // 2), spread, bias=False)
    return nn.Sequential(weights, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def fold_normalisation(net: nn.Module) -> None:
    """Into each convolution's own weights, as an export does. Further training then costs less."""
    for layer in list(net.eval().modules()):
        if isinstance(layer, nn.Sequential) and isinstance(layer[1], nn.BatchNorm2d):
            layer[0], layer[1] = fuse_conv_bn_eval(layer[0], layer[1]), nn.Identity()
    net.requires_grad_()
