// Harness commands that use the official MCP client and the official bazaar checks. They load on
// first use, since most tests need neither.
import { privateKeyToAccount } from "viem/accounts";
import { paymentClient } from "../lib/buyers.js";

export const integrationCommands = {
  "POST /sign": ({ key, challenge }) => paymentClient(privateKeyToAccount(key)).createPaymentPayload(challenge),

  "POST /mcp": async ({ url, headers, call }) => {
    const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
    const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
    const client = new Client({ name: "citegate-tests", version: "1" });
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
    try {
      // Listing first makes the client hold results to the tools' output schemas.
      const { tools } = await client.listTools();
      return call ? await client.callTool(call) : { server: client.getServerVersion(), tools };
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
