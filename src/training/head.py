"""One network of the head, and how it learns. judge/score/Network.java runs the same sums."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from examples import Example

UNITS = 96
EPOCHS = 4
BATCH = 32
LEARNING_RATE = 7e-4
WEIGHT_DECAY = 0.05
WORD_LOSS = 3
DROPOUT = 0.3

# The states are blocks of this many columns, one for each layer that is given out. Dropping whole
# blocks keeps the head from leaning on the last layer, which knows short claims best.
BLOCK = 1024
BLOCK_DROPOUT = 0.15

# Few real citations have labels, so each counts for more. Invented pages and repeated sentences count for less.
SET_WEIGHTS = {
    **dict.fromkeys(("answers", "wice", "wice-partial"), 3.0),
    **dict.fromkeys(("boolq", "fm2", "check-covid"), 2.0),
    **dict.fromkeys(("voice", "lead-ins"), 0.6),
    "short": 0.7,
}


@dataclass
class Output:
    """In log odds: support and contradiction for each case, doubt and conflict for each token."""

    verdicts: Tensor
    faults: Tensor


class Network(nn.Module):
    def __init__(self, like: Example) -> None:
        super().__init__()
        width = like.tokens.shape[1]
        self.token = nn.Linear(width, UNITS)
        self.marks = nn.Linear(like.marks.shape[1], UNITS, bias=False)
        self.fault = nn.Linear(UNITS, 2)
        self.pair = nn.Linear(width, UNITS)
        self.logits = nn.Linear(len(like.logits), UNITS, bias=False)
        self.verdict = nn.Linear(3 * UNITS + 2, 2)

    def forward(self, batch: list[Example]) -> Output:
        lengths = [len(each.tokens) for each in batch]
        kept = self._kept_columns(len(batch))
        with torch.autocast("cpu", torch.bfloat16):
            tokens = self.token(torch.cat([each.tokens * mask for each, mask in zip(batch, kept)]))
            pairs = self.pair(torch.cat([each.pair for each in batch]) * kept)
        hidden = _gelu(tokens.float() + self.marks(torch.cat([each.marks for each in batch])))
        whole = _gelu(pairs.float() + self.logits(torch.stack([each.logits for each in batch])))
        faults = self.fault(hidden)
        rows = pad_sequence(hidden.split(lengths), batch_first=True)
        odds = pad_sequence(faults.split(lengths), batch_first=True, padding_value=-1e4)
        mean = rows.sum(1) / torch.tensor(lengths)[:, None]
        doubted = (odds[:, :, :1].softmax(1) * rows).sum(1)
        return Output(self.verdict(torch.cat([whole, mean, doubted, odds.logsumexp(1)], 1)), faults)

    def _kept_columns(self, cases: int) -> Tensor:
        width = self.token.in_features
        if not self.training:
            return torch.ones(cases, width, dtype=torch.bfloat16)
        blocks = functional.dropout(torch.ones(cases, -(-width // BLOCK)), BLOCK_DROPOUT)
        return functional.dropout(blocks.repeat_interleave(BLOCK, 1)[:, :width], DROPOUT).bfloat16()


def train(examples: list[Example], seed: int) -> Network:
    torch.manual_seed(seed)
    network = Network(examples[0])
    batches = [order for _ in range(EPOCHS) for order in torch.randperm(len(examples)).split(BATCH)]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, len(batches), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for order in batches:
        batch = [examples[at] for at in order.tolist()]
        optimiser.zero_grad()
        _loss(network(batch), batch).backward()
        optimiser.step()
        schedule.step()
    return network.eval()


def _loss(output: Output, batch: list[Example]) -> Tensor:
    labels = torch.tensor([[each.supported, each.contradicted] for each in batch]).float()
    trust = torch.tensor([each.trust for each in batch])
    weights = trust * torch.tensor([[SET_WEIGHTS.get(each.set, 1.0)] for each in batch])
    case = torch.repeat_interleave(torch.tensor([len(each.tokens) for each in batch]))
    wrong = torch.cat([each.faults for each in batch])
    word_labels = torch.stack([wrong, wrong * labels[case, 1]], 1)
    word_weights = torch.stack([weights[:, 2], weights[:, 2] * trust[:, 1]], 1)[case]
    entropy = functional.binary_cross_entropy_with_logits
    return entropy(output.verdicts, labels, weights[:, :2]) + WORD_LOSS * entropy(output.faults, word_labels, word_weights)


def _gelu(values: Tensor) -> Tensor:
    return functional.gelu(values, approximate="tanh")
