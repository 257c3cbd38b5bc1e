// Turns a reply of OpenAI's Responses, Anthropic's Messages, Perplexity or Cohere's Chat v2 into a
// request for /v1/answers. It needs no package.
//   node from-model-api.mjs < reply.json > request.json
import { readFileSync } from "node:fs";

/** @typedef {{ url?: string, text?: string, title?: string }} Source */
/** @typedef {{ start: number, end: number, sources: Source[] }} Citation */

/** Offsets count code points, where JavaScript's `length` counts UTF-16 units. */
const lengthOf = (/** @type {string} */ text) => [...text].length;

/**
 * Joins blocks of text, and moves each one's citations to their place in the whole.
 * @param {{ text: string, citations: Citation[] }[]} blocks
 * @param {string} between
 */
function request(blocks, between) {
  /** @type {Map<string, number>} */
  const indexes = new Map();
  const indexOf = (/** @type {Source} */ source) => {
    const key = JSON.stringify(source);
    if (!indexes.has(key)) indexes.set(key, indexes.size);
    return indexes.get(key);
  };
  const spans = [];
  let offset = 0;
  for (const { text, citations } of blocks) {
    for (const { start, end, sources } of citations.filter((each) => each.end > each.start && each.sources.length)) {
      spans.push({ start: offset + start, end: offset + end, source_indexes: sources.map(indexOf) });
    }
    offset += lengthOf(text + between);
  }
  const answer = blocks.map((block) => block.text).join(between);
  return { answer, sources: [...indexes.keys()].map((key) => JSON.parse(key)), spans };
}

/** Each annotation covers a link that is in the text already, so the text is all that is needed. */
function fromOpenAi(/** @type {any[]} */ output) {
  const parts = output.flatMap((item) => (item.type === "message" ? item.content : []));
  return { answer: parts.flatMap((part) => (part.type === "output_text" ? [part.text] : [])).join("\n\n") };
}

/** A citation is for its whole block. A web result's `cited_text` is cut short, so its page is read. */
function fromAnthropic(/** @type {any[]} */ content) {
  /** @type {(cited: any) => Source} */
  const source = (cited) =>
    cited.url
      ? { url: cited.url }
      : { text: cited.cited_text, title: cited.document_title ?? cited.title ?? undefined };
  const blocks = content
    .filter((block) => block.type === "text")
    .map(({ text, citations }) => ({
      text,
      citations: [{ start: 0, end: lengthOf(text), sources: (citations ?? []).map(source) }],
    }));
  return request(blocks, "");
}

/** Marks such as [2] count from 1 in either list. Fields such as `date` and `snippet` may stay. */
function fromPerplexity(/** @type {any} */ { choices, citations, search_results }) {
  return { answer: choices[0].message.content, sources: search_results?.length ? search_results : citations };
}

/** A citation is a phrase, with the document or tool output that it rests on. */
function fromCohere(/** @type {{ content: any[], citations?: any[] }} */ { content, citations }) {
  /** @type {(cited: any) => Source} */
  const source = ({ document, tool_output }) => {
    const { url, title, ...fields } = { ...(document ?? tool_output), id: "" };
    const text = Object.values(fields)
      .filter((value) => value !== "")
      .map((value) => (typeof value === "string" ? value : JSON.stringify(value)));
    return { url, title, text: text.join("\n\n") || undefined };
  };
  const ofText = (citations ?? []).filter((each) => (each.type ?? "TEXT_CONTENT") === "TEXT_CONTENT");
  const firstText = content.findIndex((block) => block.type === "text");
  const blocks = content.map((block, index) => ({
    text: block.text,
    citations: ofText
      .filter((each) => (each.content_index ?? firstText) === index)
      .map(({ start, end, sources }) => ({ start, end, sources: sources.map(source) })),
  }));
  return request(
    blocks.filter((block) => block.text),
    "\n\n",
  );
}

function toRequest(/** @type {any} */ reply) {
  if (reply.output) return fromOpenAi(reply.output);
  if (reply.content) return fromAnthropic(reply.content);
  if (reply.choices) return fromPerplexity(reply);
  if (reply.message) return fromCohere(reply.message);
  throw new Error("This is not a reply of OpenAI, Anthropic, Perplexity or Cohere.");
}

console.log(JSON.stringify(toRequest(JSON.parse(readFileSync(0, "utf8")))));
