// Large files are stored compressed, so that they are small on a host that compresses nothing.

const fetchFromHost = fetch.bind(self);

/**
 * The contents of a file that the build compressed.
 * @param {string} url
 * @param {(bytes: number) => void} [onBytes] It is given the size of each piece that arrives.
 */
export async function download(url, onBytes = () => {}) {
  const response = await fetchFromHost(new URL(url, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, controller) {
      onBytes(piece.length);
      controller.enqueue(piece);
    },
  });
  const contents = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(contents).arrayBuffer();
}
