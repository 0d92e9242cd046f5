// Packs an input for a link. It goes in the URL's fragment, which no server receives.

/** A link that unpacks to more than this cannot have come from this site. */
const MOST_CHARACTERS = 1 << 22;

/** @param {string} input */
export async function pack(input) {
  const packed = new Blob([input]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The input in a link. It throws if the link is damaged.
 * @param {string} packed
 */
export async function unpack(packed) {
  const base64 = packed.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
  let input = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    input += piece.value;
    if (input.length > MOST_CHARACTERS) throw new RangeError("the input is too long");
  }
  return input;
}
