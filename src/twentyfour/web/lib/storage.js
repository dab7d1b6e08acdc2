// localStorage may be switched off or full. Then things are remembered until the page is closed.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(`twentyfour.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value null forgets it
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`twentyfour.${key}`);
    else localStorage.setItem(`twentyfour.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Random hex. A page on plain http has no `crypto.randomUUID`.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The secret kept under a key, made on first use.
 * @param {string} key
 */
export function secret(key) {
  const token = recall(key) ?? randomHex(16);
  remember(key, token);
  return token;
}
