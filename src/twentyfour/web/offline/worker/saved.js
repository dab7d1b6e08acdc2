// The store's file in IndexedDB, as numbered blocks and one label. Each save is all or nothing.
//
// Every save changes the label's stamp, and is refused unless it finds the stamp that it last saw.
// So two tabs cannot mix their blocks, even where there are no locks.

import { openDatabase, resultOf } from "../database.js";

export const BLOCK = 4096;

/** @typedef {{stamp: string, file: number, size: number}} Label `file` counts the fresh starts. */

/** @type {Label} */
const EMPTY = { stamp: "", file: 0, size: 0 };

export class Overtaken extends Error {}

/** @type {(file: number, from: number) => IDBKeyRange} */
const blocksOf = (file, from) => IDBKeyRange.bound([file, from], [file, Infinity]);

/**
 * Read the store's file, and give the way to save it. It rejects if the browser forbids that.
 * @param {string} folder the site's
 * @param {boolean} afresh begin an empty file beside the last one
 */
export async function openSaved(folder, afresh) {
  const begin = await openDatabase(folder);
  const reading = await begin("readonly");
  /** @type {Label} */
  let label = (await resultOf(reading.get("label"))) ?? EMPTY;
  if (afresh) label = { ...label, file: label.file + 1, size: 0 };
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const stored = await resultOf(reading.getAll(blocksOf(label.file, 0)));
  const content = new Uint8Array(await new Blob(stored).arrayBuffer());

  /** @type {(blocks: Map<number, Uint8Array>, size: number) => Promise<void>} */
  async function save(blocks, size) {
    const store = await begin("readwrite");
    const { transaction } = store;
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error("The save was given up"));
    });
    const found = (await resultOf(store.get("label"))) ?? EMPTY;
    if (found.stamp !== label.stamp) throw new Overtaken();
    const next = { stamp: crypto.getRandomValues(new Uint32Array(2)).join(), file: label.file, size };
    try {
      for (const [number, block] of blocks) store.put(block, [next.file, number]);
      if (size < label.size) store.delete(blocksOf(next.file, Math.ceil(size / BLOCK)));
      store.put(next, "label");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    const error = await ended;
    if (error) throw error;
    label = next;
  }

  return { content, whole: content.length === label.size, save };
}
