package dev.citegate.extract.pdf;

/**
 * A line of a page. Distances are in points, from the top left.
 *
 * @param tabular whether it has gaps as wide as those between a table's columns
 */
record Line(
    int page,
    String text,
    float left,
    float right,
    float baseline,
    float size,
    boolean bold,
    boolean tabular) {}
