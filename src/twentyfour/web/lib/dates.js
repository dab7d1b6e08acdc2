// Dates in the reader's language.

import { language } from "./texts.js";

/**
 * @param {Date | number | string} when a number is seconds since 1970, and a string is a day, as in 2026-09-01
 * @param {Intl.DateTimeFormatOptions} style
 */
export function dated(when, style) {
  // With a time, a day is read as local and not as UTC.
  if (typeof when === "string") return dated(new Date(`${when}T12:00`), style);
  return new Date(typeof when === "number" ? when * 1000 : when).toLocaleString(language(), style);
}

/** Where this device is, as in Europe/Kyiv. A class's days and due dates go by its teacher's. */
export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
