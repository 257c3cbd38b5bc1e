/**
 * What a request cites, and what came of reading it.
 *
 * <p>A {@code Reference} is a URL or a supplied text. {@code SourceReader} makes a {@code
 * CitedSource} of it: {@code Read}, and ready to be judged, or {@code Unread}, with the state of
 * its link. A site's 404 is such a finding. Our own overload is not, so it fails the job, and
 * nobody pays for it.
 */
@NullMarked
package dev.citegate.report.cited;

import org.jspecify.annotations.NullMarked;
