// `node express-peer.js PORT FACILITATOR_URL RECIPIENT`: the official Express middleware around a
// handler that does no work, for the serve benchmark to compare with. Ends when its input closes.
import { HTTPFacilitatorClient } from "@x402/core/server";
import { ExactEvmScheme } from "@x402/evm/exact/server";
import { paymentMiddleware, x402ResourceServer } from "@x402/express";
import express from "express";

process.env.NODE_ENV = "production";
process.stdin.on("end", () => process.exit()).resume();

const [port, url, payTo] = process.argv.slice(2);
const network = "eip155:84532";
const report = { sources: Array.from({ length: 5 }, (_, index) => ({ index, excerpt: "word ".repeat(55) })) };

const seller = new x402ResourceServer(new HTTPFacilitatorClient({ url })).register(network, new ExactEvmScheme());
const route = /** @type {const} */ ({
  accepts: { scheme: "exact", price: "$0.01", network, payTo },
  description: "A fixed report",
  mimeType: "application/json",
});

express()
  .use(paymentMiddleware({ "POST /v1/evidence": route }, seller))
  .post("/v1/evidence", express.json(), (_, response) => void response.json(report))
  .listen(Number(port), "127.0.0.1");
