/**
 * How people, agents and directories learn what is sold here: the landing page, OpenAPI and the
 * x402 and llms.txt listings, all written from the catalog and today's settings.
 */
@NullMarked
package dev.citegate.discovery;

import org.jspecify.annotations.NullMarked;
