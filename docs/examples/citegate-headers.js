// For nginx's njs module. Without it nginx can hide named headers, but cannot keep only some.
const LISTED = [
  "access-control-allow-headers",
  "access-control-allow-methods",
  "access-control-allow-origin",
  "access-control-expose-headers",
  "access-control-max-age",
  "allow",
  "cache-control",
  "content-length",
  "content-security-policy",
  "content-type",
  "mcp-session-id",
  "payment-required",
  "payment-response",
  "retry-after",
  "vary",
  "x-content-type-options",
  "x-frame-options",
  "x-payment-response",
  "x-request-id",
];

/** @param {{headersOut: Record<string, string>}} request */
function keepListed(request) {
  Object.keys(request.headersOut)
    .filter((name) => !LISTED.includes(name.toLowerCase()))
    .forEach((name) => delete request.headersOut[name]);
}

export default { keepListed };
