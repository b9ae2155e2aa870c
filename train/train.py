"""Trains a classifier: train.py cells|marks FONT_FOLDER OUTPUT.onnx"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

import cells
import fonts
import marks
from cells import SIDE

SEED = 1
HELD_OUT = 5_000
EPOCHS = 4
BATCH = 128

# Samples are stored as bytes, in steps of this size.
STEP = 1 / 80


@dataclass(frozen=True)
class Recipe:
    source: type[cells.Cells | marks.Marks]
    families: Callable[[Path], list[fonts.Family]]
    # The channels of the last four convolutions.
    widths: tuple[int, int, int, int]
    samples: int


RECIPES = {
    "cells": Recipe(cells.Cells, fonts.for_cells, (64, 64, 96, cells.CLASSES), 200_000),
    "marks": Recipe(marks.Marks, fonts.for_marks, (64, 96, 64, marks.CLASSES), 1_500_000),
}


def draw(source: cells.Cells | marks.Marks, count: int) -> tuple[Tensor, Tensor]:
    images, labels = np.zeros((count, 1, SIDE, SIDE), np.int8), np.zeros(count, np.int64)
    for index in range(count):
        image, labels[index] = source.sample()
        images[index, 0] = np.rint(image / STEP)
    return torch.from_numpy(images), torch.from_numpy(labels)


def network(third: int, fourth: int, fifth: int, classes: int) -> nn.Sequential:
    def convolution(inputs: int, outputs: int, size: int, stride: int, pad: int) -> list[nn.Module]:
        layer = nn.Conv2d(inputs, outputs, size, stride, pad, bias=False)
        return [layer, nn.BatchNorm2d(outputs), nn.ReLU()]

    return nn.Sequential(
        *convolution(1, 16, 5, stride=2, pad=2),
        *convolution(16, 32, 3, stride=1, pad=0),
        nn.MaxPool2d(2),
        *convolution(32, third, 3, stride=1, pad=0),
        *convolution(third, fourth, 3, stride=1, pad=0),
        *convolution(fourth, fifth, 3, stride=1, pad=0),
        nn.Conv2d(fifth, classes, 1),
        nn.Flatten(),
    )


def fit(model: nn.Sequential, images: Tensor, labels: Tensor) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = EPOCHS * -(-len(labels) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.006, steps, pct_start=0.15)
    for epoch in range(EPOCHS):
        total = 0.0
        for batch in torch.randperm(len(labels)).split(BATCH):
            loss = nn.functional.cross_entropy(model(images[batch] * STEP), labels[batch])
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            optimizer.step()
            schedule.step()
            total += loss.item() * len(batch)
        print(f"epoch {epoch + 1}: loss {total / len(labels):.4f}", flush=True)


def finished(model: nn.Sequential) -> nn.Sequential:
    """The model without its batch norms, and with weights rounded so that they compress well."""
    layers: list[nn.Module] = []
    for layer, after in pairwise([*model.eval(), None]):
        if isinstance(layer, nn.Conv2d) and isinstance(after, nn.BatchNorm2d):
            layers.append(nn.utils.fuse_conv_bn_eval(layer, after))
        elif layer is not None and not isinstance(layer, nn.BatchNorm2d):
            layers.append(layer)
    for weight in (layer.weight.data for layer in layers if isinstance(layer, nn.Conv2d)):
        # Multiples of a power of two, near an eighth of a filter's spread, leave most bytes zero.
        step = 2 ** (weight.std((1, 2, 3), keepdim=True) / 8).log2().round()
        weight.copy_((weight / step).round() * step)
    return nn.Sequential(*layers).eval()


def main() -> None:
    name, folder, output = sys.argv[1:]
    recipe = RECIPES[name]
    # With one thread, sums are taken in one order, and so a run can be repeated.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(SEED)

    faces = [face for family in recipe.families(Path(folder)) for face in family]
    source = recipe.source(faces, SEED)
    model = network(*recipe.widths)
    nn.utils.convert_conv2d_weight_memory_format(model, torch.channels_last)
    fit(model, *draw(source, recipe.samples))
    model = finished(model)

    images, labels = draw(source, HELD_OUT)
    right = (model(images * STEP).argmax(1) == labels).float().mean()
    print(f"{right:.1%} right on {HELD_OUT} fresh {name}")
    example = (images[:1] * STEP,)
    batched = {"cells": {0: "batch"}}
    torch.onnx.export(
        model, example, output, input_names=["cells"], dynamic_axes=batched, dynamo=False
    )


if __name__ == "__main__":
    main()
