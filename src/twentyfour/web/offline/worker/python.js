// Fetching Python and the game, and starting them.

/** @import {Download, Start} from "../messages.js" */
/** @typedef {import("pyodide").PyodideAPI} Python */

const download = fetch.bind(globalThis);

/**
 * Fetch and unpack a large part. The build packs them, since not every host compresses.
 * @param {URL} url
 * @param {(bytes: number) => void} count
 */
async function unpack(url, count) {
  const { ok, body } = await download(url);
  if (!ok || !body) throw new Error(`No ${url}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {Start} start
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startPython({ site, parts }, onProgress) {
  const urlOf = (/** @type {Download} */ part) => new URL(part.path, site);
  const packed = [parts.wasm, parts.library, parts.game];
  const total = packed.reduce((sum, part) => sum + part.bytes, 0);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    onProgress(arrived / total);
  };
  const [loader, runtime, lockFileContents, [wasm, library, game]] = await Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (import(urlOf(parts.loader).href)),
    import(urlOf(parts.runtime).href),
    download(urlOf(parts.lock)).then((response) => response.json()),
    Promise.all(packed.map((part) => unpack(urlOf(part), count))),
  ]);

  // Pyodide takes these two only through `fetch`, and would wait for ever on code that it cannot compile.
  const files = [wasm, library];
  globalThis.fetch = async (url) =>
    new Response(files[String(url).endsWith(".wasm") ? 0 : 1], {
      headers: { "Content-Type": "application/wasm" },
    });
  const instantiate = WebAssembly.instantiateStreaming;
  /** @type {Python} */
  const python = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const made = instantiate(...given);
      made.catch(reject);
      return made;
    };
    const options = { indexURL: site, createPyodideModule: runtime.default, lockFileContents };
    loader.loadPyodide(options).then(resolve, reject);
  });
  files.length = 0;
  globalThis.fetch = download;
  WebAssembly.instantiateStreaming = instantiate;

  python.unpackArchive(game, "zip", { extractDir: python.pyimport("site").getsitepackages()[0] });
  return python;
}

/**
 * Let Python import what is rarely needed.
 * @param {Python} python
 * @param {"extras" | "chardet"} part
 * @param {URL} url
 * @returns {() => Promise<void>} fetches it ahead of need
 */
export function offerExtras(python, part, url) {
  const path = `/lib/${part}.gz`;
  let here = false;
  /** @param {ArrayBuffer} archive */
  function put(archive) {
    if (!here) python.FS.writeFile(path, new Uint8Array(archive));
    here = true;
  }
  python.pyimport("twentyfour.offline.extras").offer(part, () => {
    if (here) return path;
    // An import cannot wait for a promise.
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", url, false);
    request.send();
    if (request.status !== 200) throw new Error(`No ${url}`);
    put(request.response);
    return path;
  });
  return async () => {
    const response = await download(url);
    if (response.ok) put(await response.arrayBuffer());
  };
}
