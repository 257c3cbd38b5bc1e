/**
 * Runs published transformer models in process, on ONNX Runtime. Fetching their files is its only
 * use of the network.
 *
 * <p>{@code Models.load} gives a {@code Reranker} and a {@code Reader}. Behind each, {@code
 * ModelFolder} downloads the authors' weights, and an {@code Architecture} turns them into an 8-bit
 * graph. After changing a layer, pin the digest that the next load reports in {@code graphSha256}.
 */
@NullMarked
package dev.citegate.model.onnx;

import org.jspecify.annotations.NullMarked;
