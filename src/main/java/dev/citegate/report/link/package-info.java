/**
 * Makes links that open a page at an excerpt, such as {@code
 * https://a.example/#:~:text=the%20words}.
 */
@NullMarked
package dev.citegate.report.link;

import org.jspecify.annotations.NullMarked;
