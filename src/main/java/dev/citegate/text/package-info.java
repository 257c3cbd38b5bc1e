/** Text that keeps its offsets: sentences, and words without their citation marks. */
@NullMarked
package dev.citegate.text;

import org.jspecify.annotations.NullMarked;
