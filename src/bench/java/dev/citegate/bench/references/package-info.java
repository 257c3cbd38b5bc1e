/** Real papers, written as references. */
@NullMarked
package dev.citegate.bench.references;

import org.jspecify.annotations.NullMarked;
