// How other devices reach a table: letting them in, the address to give them, and what to try if none comes.

import { call } from "../lib/app.js";
import { copy } from "../lib/clipboard.js";
import { openDialog, redrawDialogs } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { chips } from "../lib/form.js";
import { createLoader } from "../lib/loader.js";
import { reachedAt } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { LOOK_MS, loadControls, phonesSwitch } from "./controls.js";

/** @param {string} link */
const hostOf = (link) => new URL(link).host;

/**
 * @param {string} code
 * @param {() => void} redraw
 * @param {"table" | "championship"} kind what the code names
 * @param {AbortSignal} [signal] for a part that goes before its screen does
 */
export function createReach(code, redraw, kind, signal) {
  /** @type {import("../lib/wire.js").Invitation | null} */
  let table = null;
  /** @type {import("./controls.js").Controls | null} */
  let controls = null;

  // If the server is out of reach, the room says so, and the next update asks again.
  const ask = () => Promise.all([call(`describe_${kind}`, { code }).catch(() => null), loadControls()]);
  const { load: look } = createLoader(ask, {
    onReply([described, loaded]) {
      [table, controls] = [described ?? table, loaded ?? controls];
      changed();
    },
    repeatMs: () => Boolean(controls?.own_computer && controls.lan && !controls.reached) && LOOK_MS,
    signal,
  });

  /** The link to give, and its place among those that other devices can follow: -1 if they can follow none. */
  function address() {
    if (!table?.lan) return table && { link: table.link, index: -1 };
    const index = Math.max(0, table.links.map(hostOf).indexOf(recall("address") ?? ""));
    return { link: table.links[index], index };
  }

  function changed() {
    redraw();
    redrawDialogs();
  }

  /** @param {string} host */
  function choose(host) {
    remember("address", host);
    changed();
  }

  function showHelp() {
    openDialog(t("hosting.no_phone"), () => {
      const hosts = table?.links.map(hostOf) ?? [];
      const tips = ["same_network", "firewall", "guest_network"].map((tip) =>
        h("li", {}, t(`hosting.tip_${tip}`, reachedAt())),
      );
      const commands = controls?.firewall.join("\n");
      return [
        h("ol", { class: "invitation-tips" }, tips),
        hosts.length > 1 &&
          chips(
            t("hosting.another_address"),
            hosts.map((host) => [host, host]),
            hosts[address()?.index ?? 0],
            choose,
          ),
        commands && [
          h("p", {}, t("hosting.tip_windows")),
          h("code", { class: "invitation-commands", translate: "no" }, commands),
          button(t("hosting.copy_commands"), () => copy(commands)),
        ],
      ];
    });
    look();
  }

  /**
   * What the reader can do here to let other devices in.
   * @param {boolean} host whether the reader is the table's host
   */
  function note(host) {
    if (!table || !controls || !(host || controls.own_computer)) return null;
    const { lan, own_computer } = controls;
    if (lan && !table.lan) {
      const offline = [h("p", {}, t("hosting.no_network")), button(t("page.try_again"), look)];
      return [own_computer && phonesSwitch(controls, look)[0], offline];
    }
    if (own_computer) return [phonesSwitch(controls, look), lan && button(t("hosting.no_phone"), showHelp)];
    if (lan) return button(t("hosting.no_phone"), showHelp);
    return !table.lan && h("p", {}, t("hosting.only_here"));
  }

  return { look, address, note };
}
