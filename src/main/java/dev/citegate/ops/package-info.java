/** What an operator watches: logs, metrics and request ids. Knows no domain rule. */
@NullMarked
package dev.citegate.ops;

import org.jspecify.annotations.NullMarked;
