/** German, Spanish, French and Portuguese, as far as figures and questions need them. */
@NullMarked
package dev.citegate.language.european;

import org.jspecify.annotations.NullMarked;
