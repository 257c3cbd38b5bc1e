package dev.citegate.source.lookup.service;

import dev.citegate.work.Deadline;
import java.time.Duration;

/** How old an answer a caller takes, and by when it must come. */
public record Asking(Duration maxAge, Deadline deadline) {}
