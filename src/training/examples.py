"""Reads what `./run bench verdicts DIR --examples` writes, and says what each case teaches."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

LOGITS = 3

# Written with their evidence, so it is known when retrieval missed some of it.
WRITTEN = ("edits", "written", "foreign", "lead-ins")

# Their labels do not say whether a page is silent or disagrees.
WITHOUT_CONTRADICTION = ("wice", "wice-partial")

# The evidence may or may not have been restated elsewhere on the page.
UNSURE_WEIGHT = 0.3


@dataclass
class Example:
    set: str
    group: int
    label: str
    vetoed: bool
    model: str
    pair: Tensor
    tokens: Tensor
    logits: Tensor
    marks: Tensor
    faults: Tensor
    # How far its labels can be trusted: those of support, of contradiction, and of single words.
    trust: tuple[float, float, float]

    @property
    def supported(self) -> bool:
        return self.label == "supported"

    @property
    def contradicted(self) -> bool:
        return self.label == "contradicted"


def read_tuning_part(file: Path) -> list[Example]:
    """What is kept out of tuning is never loaded."""
    with file.open(encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines]
    return [_example(case) for case in cases if not case["held_out"]]


def _example(case: dict) -> Example:
    numbers = torch.from_numpy(np.fromfile(case["states"], dtype="<i2"))
    count, width = numbers[:2].tolist()
    word_of_token = numbers[2 : count + 1].long()
    values = numbers[count + 1 :].view(torch.float16)
    rows = values[LOGITS:].reshape(count, width)
    faults = case["faults"] or [False] * len(case["marks"])
    return Example(
        set=case["set"],
        group=zlib.crc32(case["group"].encode()),
        label=case["label"],
        vetoed=case["vetoed"],
        model=case["model"],
        pair=rows[:1],
        tokens=rows[1:],
        logits=values[:LOGITS].float(),
        marks=torch.tensor(case["marks"])[word_of_token],
        faults=torch.tensor(faults, dtype=torch.float32)[word_of_token],
        trust=_trust(case, any(faults)),
    )


def _trust(case: dict, has_faults: bool) -> tuple[float, float, float]:
    supported = case["label"] == "supported"
    support = contradiction = 1.0
    words = float(supported or has_faults)
    if case["label"] == "unsupported" or (case["set"] in WITHOUT_CONTRADICTION and not supported):
        contradiction = 0.0
    if case["set"] == "left-out":
        support = UNSURE_WEIGHT
    if case["set"] in WRITTEN and not case["has_gold"]:
        if supported:
            support = words = UNSURE_WEIGHT
        elif case["label"] == "contradicted":
            contradiction = UNSURE_WEIGHT
    return support, contradiction, words
