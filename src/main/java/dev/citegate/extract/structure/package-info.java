/** What PDF, CSV and office files share: where their passages go, table headers and raised type. */
@NullMarked
package dev.citegate.extract.structure;

import org.jspecify.annotations.NullMarked;
