// For tabs of release 1.0.0 that are still open. Their own worker would refuse a migrated store, and tell them
// that their table is gone. So this stands in for it: at its address on the host, and in the service worker's
// cache. Where there is no service worker, the page runs this too, to put it in the browser's cache.

const NEWS =
  "The game has been updated: reload this page. · Гру оновлено: перезавантажте сторінку. · 游戏已更新，请刷新页面。";

if (globalThis.document) {
  if (!navigator.serviceWorker?.controller) fetch("__WORKER__", { cache: "reload" }).catch(() => {});
} else {
  // The only text of that page's that can carry ours.
  const refusal = { reason: "version", why: ["common.twin", { name: NEWS, number: 24 }] };
  self.onmessage = ({ data: { type, id, name } }) => {
    const answer = (status, body) =>
      postMessage({ type: "answer", id, status, media_type: "", content: JSON.stringify(body) });
    if (type === "start") postMessage({ type: "ready" });
    // At a table it then asks `about`, and reloads itself.
    if (type === "frame") postMessage({ type, id, text: JSON.stringify({ type: "goodbye", ...refusal }) });
    if (type === "call") name === "about" ? answer(200, { static: "another" }) : answer(409, refusal);
  };
}
