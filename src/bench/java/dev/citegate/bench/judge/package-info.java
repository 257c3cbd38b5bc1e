/** Measures how fast the models judge: alone, beside PyTorch, and inside the running service. */
@NullMarked
package dev.citegate.bench.judge;

import org.jspecify.annotations.NullMarked;
