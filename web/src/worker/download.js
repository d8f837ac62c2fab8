/** Fetches the runtime's files, with progress, and notices when one is cut short. */

/** The browser's own: the worker's is replaced while Python starts. */
const { fetch } = globalThis;

/**
 * @param {Download} file
 * @param {boolean} fresh whether to pass the browser's cache by, since it may hold a bad copy
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<ReadableStream>} the contents, as they arrive
 */
export async function download(file, fresh, onBytes) {
  const response = await fetch(file.name, { cache: fresh ? "reload" : "default" });
  if (!response.ok || !response.body) {
    throw new Error(`The server answered ${response.status} for ${file.name}.`);
  }
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
    flush() {
      if (received !== file.bytes) throw new Error(`${file.name} arrived incomplete.`);
    },
  });
  return response.body.pipeThrough(counter);
}

/** A gzipped stream's contents, typed so that they can be compiled as they come.
 * @param {ReadableStream} stream */
export function inflated(stream) {
  const contents = stream.pipeThrough(new DecompressionStream("gzip"));
  return new Response(contents, { headers: { "Content-Type": "application/wasm" } });
}
