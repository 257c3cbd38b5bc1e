/** Characters: the label that names their encoding, and the normal form of quoted text. */
@NullMarked
package dev.citegate.extract.text;

import org.jspecify.annotations.NullMarked;
