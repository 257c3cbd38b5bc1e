/** What a page says about itself: its title, dates, publisher and structured data. */
@NullMarked
package dev.citegate.extract.meta;

import org.jspecify.annotations.NullMarked;
