package dev.citegate.model;

import dev.citegate.work.Deadline;

/** A small model that tells how much a text bears on a query. */
public interface Reranker {
  /** In log odds. Fails instead if the deadline has passed. */
  double relevance(String query, String text, Deadline deadline);
}
