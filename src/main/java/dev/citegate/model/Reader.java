package dev.citegate.model;

import dev.citegate.work.Deadline;
import java.util.List;

/** A large model that reads a claim beside its evidence. */
public interface Reader {
  /** Names the weights and their arithmetic, since a trained head fits only those. */
  String name();

  /** In tokens, which is what a pass costs. */
  int length(String text);

  /** One pass. Fails instead if the deadline has passed. */
  States read(String evidence, List<String> claimWords, Deadline deadline);
}
