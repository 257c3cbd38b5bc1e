package dev.citegate.judge.quote;

/** {@code page} is a place in the list of pages that were judged. */
public record PageExcerpt(int page, Excerpt excerpt) {}
