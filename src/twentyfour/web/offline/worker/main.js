// The worker: the app's Python, with its store kept in the browser.

import { keep } from "./keeping.js";
import { offerExtras, startPython } from "./python.js";
import { openSaved } from "./saved.js";

/** @import {FromWorker, Start, Unkept} from "../messages.js" */

const FOLDER = "/store";
const FILE = `${FOLDER}/twentyfour.sqlite3`;

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

/** @param {Start} start */
async function run(start) {
  const { site, parts, afresh } = start;
  const python = await startPython(start, (share) => post({ type: "progress", share }));
  const fetchExtras = offerExtras(python, "extras", new URL(parts.extras.path, site));
  offerExtras(python, "chardet", new URL(parts.chardet.path, site));
  const starting = python.pyimport("twentyfour.offline.starting");

  // Read last, so that a tab that has just given way has finished its saving.
  const saved = await openSaved(new URL(site).pathname, afresh).catch(() => null);
  python.FS.mkdir(FOLDER);
  let tell = post;
  if (saved?.whole) {
    python.FS.writeFile(FILE, saved.content, { canOwn: true });
    const { node } = python.FS.lookupPath(FILE, {});
    // A migration that fails may have touched the file, so a store that is refused is never saved.
    /** @type {typeof saved.save} */
    const save = async (blocks, size) => (refused ? undefined : saved.save(blocks, size));
    tell = keep(/** @type {never} */ (node), save, post);
  }

  /** @type {(message: string, content: import("pyodide/ffi").PyBuffer) => void} */
  const fromApp = (message, content) => tell({ ...JSON.parse(message), content: content.toJs() });
  const [device, refused] = starting.start(FOLDER, `${site}#`, fromApp);
  /** @type {Unkept | null} */
  let why = saved ? null : "forbidden";
  if (refused || saved?.whole === false) why = refused === "newer" ? "newer" : "damaged";
  if (why) tell({ type: "unkept", why });

  addEventListener("message", ({ data }) => device.receive(JSON.stringify(data)));
  tell({ type: "ready" });
  // If this fails, it is fetched when it is needed.
  fetchExtras().catch(() => {});
}

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  post({ type: "stopped", why: error instanceof WebAssembly.CompileError ? "too_old" : "failed" });
}

addEventListener("message", ({ data }) => run(data).catch(fail), { once: true });
