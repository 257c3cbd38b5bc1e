package dev.citegate.draft;

import java.util.List;

/** A sentence while it is being read: its offsets are Java's, and its marks can still grow. */
record Stretch(
    Markdown.Block.Kind kind,
    int start,
    int end,
    String claim,
    List<Mark> marks,
    List<String> quotes) {}
