/**
 * Reads what a caller asks: drops citation marks, finds whom it is attributed to, and splits it
 * into facts. "Acme, founded in 1952, employs 410 people [1]." has two.
 */
@NullMarked
package dev.citegate.judge.claim;

import org.jspecify.annotations.NullMarked;
