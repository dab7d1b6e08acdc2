// This copy of the site's own database in IndexedDB. The worker keeps the store there, and the page its notes.

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} folder */
function connect(folder) {
  const request = indexedDB.open(`twentyfour ${folder}`, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("kept");
  return resultOf(request).then((db) => Object.assign(db, { onversionchange: () => db.close() }));
}

/**
 * Open the database. It rejects if the browser forbids that.
 * @param {string} folder the site's
 * @returns {Promise<(mode: IDBTransactionMode) => Promise<IDBObjectStore>>} begins a transaction
 */
export async function openDatabase(folder) {
  let db = await connect(folder);
  return async (mode) => {
    const begin = () => db.transaction("kept", mode, { durability: "strict" }).objectStore("kept");
    try {
      return begin();
    } catch {
      // A phone may close the connection of a page that sleeps.
      db = await connect(folder);
      return begin();
    }
  };
}
