// What the page and its worker say to each other. offline/device.py reads and writes the first two kinds.

export type ToApp =
  | { type: "call"; id: number; name: string; texts: Record<string, string>; token?: string; body?: string }
  | { type: "connect"; id: number; code: string }
  | { type: "frame"; id: number; text: string }
  | { type: "close"; id: number };

export type FromApp =
  | { type: "answer"; id: number; status: number; media_type: string; content: Uint8Array<ArrayBuffer> }
  | { type: "frame"; id: number; text: string }
  | { type: "close"; id: number };

export type Download = { path: string; bytes: number };

/** Where the build put Python, from the site's folder. */
export type Parts = Record<"loader" | "runtime" | "lock" | "wasm" | "library" | "game" | "extras" | "chardet", Download>;

/** `afresh` leaves a damaged store where it is, and begins another. */
export type Start = { type: "start"; site: string; parts: Parts; afresh: boolean };

/** Why what is played is not being kept. */
export type Unkept = "full" | "forbidden" | "damaged" | "newer";

export type FromWorker =
  | FromApp
  | { type: "progress"; share: number }
  | { type: "ready" }
  | { type: "unkept"; why: Unkept | null }
  | { type: "stopped"; why: "elsewhere" | "failed" | "too_old" };
