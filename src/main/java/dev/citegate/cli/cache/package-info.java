/**
 * What the commands keep on disk between runs. Each entry is one file, named by a digest of all
 * that it depends on and moved into place whole, so runs can share the folder and a fault is only a
 * miss. Pages and look-ups spare the network, and findings the models.
 */
@NullMarked
package dev.citegate.cli.cache;

import org.jspecify.annotations.NullMarked;
