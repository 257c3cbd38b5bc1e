/**
 * The composition root: builds every part once, wires them together, and takes them down again.
 * Nothing depends on it.
 */
@NullMarked
package dev.citegate.app;

import org.jspecify.annotations.NullMarked;
