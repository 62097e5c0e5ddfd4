"""A small classifier for crops of 64 x 64, from layers that have seen real photographs."""

import timm
import torch
from torch import nn

CELLS = 4
"""Along each side, after the last layer."""


class Classifier(nn.Module):  # type: ignore[misc]
    """ResNet-18's first two stages and a half. It takes blue, green and red from 0 to 255, and gives logits."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        resnet = timm.create_model("resnet18.a1_in1k", pretrained=True)
        self.kept = nn.Sequential(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool).requires_grad_(False)
        self.learnt = nn.Sequential(resnet.layer1, resnet.layer2, resnet.layer3[0])
        self.head = nn.Conv2d(256, outputs, CELLS)

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        return self.head(self.learnt(self.kept((pictures.flip(1) - 115) / 57.5)) / CELLS).flatten()
