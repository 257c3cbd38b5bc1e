/**
 * The operator's page: health, takings, failures and settings, behind a sign-in. It changes
 * nothing.
 */
@NullMarked
package dev.citegate.dashboard;

import org.jspecify.annotations.NullMarked;
