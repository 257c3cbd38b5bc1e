package dev.citegate.draft;

import java.util.List;

/** A citation that comes beside a text, as model APIs give them. The offsets count code points. */
public record CitedSpan(int start, int end, List<Integer> sourceIndexes) {}
