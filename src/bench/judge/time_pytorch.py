"""Times the inference model under Hugging Face transformers. Usage: time_pytorch.py JOB.json"""

import json
import sys
import time

import torch
from transformers import AutoModelForSequenceClassification


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        job = json.load(file)
    model = AutoModelForSequenceClassification.from_pretrained(
        job["repository"], revision=job["revision"], dtype=torch.float32
    ).eval()
    sequences = [torch.tensor([tokens]) for tokens in job["sequences"]]
    with torch.inference_mode():
        model(sequences[0])
        cpu, wall = time.process_time(), time.perf_counter()
        logits = [model(tokens).logits[0].tolist() for tokens in sequences]
        cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    print(json.dumps({"version": torch.__version__, "cpu": cpu, "wall": wall, "logits": logits}))


main()
