/**
 * What a page says about itself: its title, dates, publisher and structured data. Pages say these
 * several times and not always alike, so each fact has an order of trust. Given {@code <title>Fares
 * rise | Acme</title><h1>Fares rise</h1><p>Updated 3 May 2021}, the title is "Fares rise", and the
 * date is that of a change, not of publication. {@link dev.citegate.extract.meta.PageFacts} is the
 * way in.
 */
@NullMarked
package dev.citegate.extract.meta;

import org.jspecify.annotations.NullMarked;
