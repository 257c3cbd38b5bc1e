/**
 * Runs published transformer models in process, on ONNX Runtime. Fetching their files is the only
 * use of the network in the judge.
 */
@NullMarked
package dev.citegate.judge.onnx;

import org.jspecify.annotations.NullMarked;
