"""Trains the judge's head. Usage: train.py EXAMPLES.jsonl HEAD.json"""

import base64
import json
import sys
from pathlib import Path

import torch
from torch import Tensor, nn

import head
import thresholds
from examples import Example, read_tuning_part

# Each network leaves out one part of the documents, and is judged on that part.
FOLDS = 4


def main(examples_file: Path, head_file: Path) -> None:
    examples = read_tuning_part(examples_file)
    (model,) = {each.model for each in examples}
    standards = {"pair": standardise(examples, "pair"), "token": standardise(examples, "tokens")}
    networks, scored = cross_train(examples)
    chosen = thresholds.choose(scored)
    print(f"Trained on {len(examples)} cases. Thresholds: {chosen}")
    trained = {"model": model, "thresholds": chosen, **standards, "networks": [saved(each) for each in networks]}
    head_file.write_text(json.dumps(trained, separators=(",", ":")) + "\n", encoding="utf-8")


def standardise(examples: list[Example], field: str) -> dict[str, list[float]]:
    sample = torch.cat([getattr(each, field) for each in examples[::7]]).float()
    mean, deviation = sample.mean(0), sample.std(0) + 1e-3
    for each in examples:
        setattr(each, field, ((getattr(each, field) - mean) / deviation).bfloat16())
    return {"mean": rounded(mean), "deviation": rounded(deviation)}


def cross_train(examples: list[Example]) -> tuple[list[head.Network], list[thresholds.Scored]]:
    networks, scored = [], []
    for fold in range(FOLDS):
        network = head.train([each for each in examples if each.group % FOLDS != fold], seed=fold)
        networks.append(network)
        scored += [score(network, each) for each in examples if each.group % FOLDS == fold]
    return networks, scored


@torch.no_grad()
def score(network: head.Network, example: Example) -> thresholds.Scored:
    output = network([example])
    support, contradiction = output.verdicts[0].sigmoid().tolist()
    return thresholds.Scored(example, support, contradiction, output.faults[:, 0].sigmoid().numpy())


def saved(network: head.Network) -> dict[str, dict]:
    return {
        "token": layer(network.token, network.marks),
        "fault": layer(network.fault),
        "pair": layer(network.pair, network.logits),
        "verdict": layer(network.verdict),
    }


def layer(*side_by_side: nn.Linear) -> dict:
    weights = torch.cat([each.weight.detach() for each in side_by_side], 1).T.half().numpy()
    return {"bias": rounded(side_by_side[0].bias), "weights": base64.b64encode(weights.astype("<f2").tobytes()).decode()}


def rounded(values: Tensor) -> list[float]:
    return [float(f"{value:.5g}") for value in values.tolist()]


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
