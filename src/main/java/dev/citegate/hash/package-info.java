/** The one hash function behind cache keys, request identities, content hashes and checksums. */
@NullMarked
package dev.citegate.hash;

import org.jspecify.annotations.NullMarked;
