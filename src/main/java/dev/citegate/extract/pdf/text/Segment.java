package dev.citegate.extract.pdf.text;

/** A straight line on a page, in the PDF's own coordinates. */
public record Segment(float x1, float y1, float x2, float y2) {}
