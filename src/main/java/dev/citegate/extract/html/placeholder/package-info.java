/**
 * Recognises a page that only stands in for the one that was asked for. A page titled "Just a
 * moment" that says "Checking your browser" is a bot wall, and is refused; a long article under the
 * same title is read. A page that only redirects, or only frames another, gives the address to read
 * instead.
 */
@NullMarked
package dev.citegate.extract.html.placeholder;

import org.jspecify.annotations.NullMarked;
