// Harness commands that use the official MCP client and the official bazaar checks. They load on
// first use, since most tests need neither.
import { privateKeyToAccount } from "viem/accounts";
import { paymentClient } from "../lib/buyers.js";

/** Waits `timeout` ms, and as long again after each notice of progress if it `follows` them. */
async function callImpatiently(client, call, { ms, follows }) {
  const progress = [];
  const options = follows ? { onprogress: (notice) => progress.push(notice), resetTimeoutOnProgress: true } : {};
  try {
    return { ...(await client.callTool(call, undefined, { timeout: ms, ...options })), progress };
  } catch (error) {
    // A real agent lives on with its connection open, so this one waits for the call's end.
    await new Promise((resolve) => setTimeout(resolve, 4 * ms));
    return { gaveUp: String(error) };
  }
}

export const integrationCommands = {
  "POST /sign": ({ key, challenge }) => paymentClient(privateKeyToAccount(key)).createPaymentPayload(challenge),

  "POST /mcp": async ({ url, headers, call, timeout }) => {
    const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
    const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
    const client = new Client({ name: "citegate-tests", version: "1" });
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
    try {
      // Listing first makes the client hold results to the tools' output schemas.
      const { tools } = await client.listTools();
      if (!call) return { server: client.getServerVersion(), tools };
      return timeout ? await callImpatiently(client, call, timeout) : await client.callTool(call);
    } finally {
      await client.close();
    }
  },

  "POST /bazaar": async (challenge) => {
    const bazaar = await import("@x402/extensions/bazaar");
    const { resource, extensions, accepts } = challenge;
    const payment = { x402Version: 2, resource, extensions, accepted: accepts[0], payload: {} };
    return {
      schema: bazaar.validateDiscoveryExtension(extensions.bazaar),
      spec: bazaar.validateDiscoveryExtensionSpec(extensions.bazaar),
      listed: bazaar.extractDiscoveryInfo(payment, accepts[0]),
    };
  },
};
