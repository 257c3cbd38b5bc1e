package dev.citegate.judge;

import dev.citegate.error.Warning;
import java.util.List;

/** One page's stance on one claim. The excerpts that carry the stance come first. */
public record Finding(Stance stance, List<Excerpt> excerpts, List<Warning> warnings) {}
