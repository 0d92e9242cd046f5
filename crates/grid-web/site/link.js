// A link to one step of one input. Its data is in the URL fragment, which no server receives.

/** A link that unpacks to more than this cannot have come from this site. */
const MOST_CHARACTERS = 1 << 22;

/**
 * @typedef {object} Shared
 * @property {string} puzzle
 * @property {string} input
 * @property {number} case The index of the case on show.
 * @property {string} place The step, as the replay writes it.
 */

/** @param {Shared} shared */
export async function linkTo({ puzzle, input, case: index, place }) {
  const packed = new Blob([input]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const query = new URLSearchParams(`puzzle=${puzzle}&view=solve&${place}`);
  if (index > 0) query.set("case", String(index + 1));
  // The input goes last, so that its checksum fails if a messenger app cuts the link short.
  query.set("input", base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
  return new URL(`#${query}`, location.href.split("?")[0]).href;
}

/**
 * What a link's `query` holds besides its puzzle. It throws if the link is damaged.
 * @param {URLSearchParams} query
 * @returns {Promise<Omit<Shared, "puzzle">>}
 */
export async function unpack(query) {
  const base64 = (query.get("input") ?? "").replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
  let input = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    input += piece.value;
    if (input.length > MOST_CHARACTERS) throw new RangeError("the input is too long");
  }
  const place = [...query].filter(([name]) => name === "step" || name === "part");
  return {
    input,
    case: Number(query.get("case")?.match(/^[1-9]\d{0,5}$/)?.[0] ?? 1) - 1,
    place: String(new URLSearchParams(place)),
  };
}
