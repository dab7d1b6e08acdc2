// The players of this browser: choosing who plays, a name and a face, moving one elsewhere, and deleting.

import { announce, toast } from "../lib/announce.js";
import { call, explain, HAS_SERVER } from "../lib/app.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, fieldOf, h, render } from "../lib/dom.js";
import { createLoader } from "../lib/loader.js";
import { fragment, link, replacePlace, setTitle } from "../lib/navigation.js";
import { overview } from "../lib/overview.js";
import {
  adopt,
  current,
  fixPlayer,
  forget,
  isGuest,
  isPupil,
  nameOf,
  newGuest,
  onDevice,
  otherPlayers,
} from "../lib/player.js";
import { sentences, t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { picker } from "../widgets/picker.js";
import { signOut } from "../widgets/signing.js";
import { openFile, saveFile } from "./file.js";
import { codeForm, recover, showCode } from "./recovery.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Player} from "../lib/player.js" */

export const needs = {
  styles: ["people/players", "widgets/picker", "widgets/recovery"],
  texts: ["people"],
};

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export function mount(root, { query }) {
  const forRecords = query.has("records");
  // The faces stay out for one who has just picked theirs.
  let cameAsGuest = isGuest(current());
  let busy = false;
  let hasCode = false;
  let news = "";

  /** @param {string} text */
  function tell(text) {
    news = text;
    draw();
    if (text) root.querySelector("[role=status]")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Do one thing at a time, and say whether it went well.
   * @param {() => Promise<unknown>} work gives a text if there is something to tell
   */
  async function attempt(work) {
    if (busy) return false;
    busy = true;
    try {
      const told = await work();
      tell(typeof told === "string" ? told : "");
      return true;
    } catch (error) {
      tell(explain(error));
      return false;
    } finally {
      busy = false;
      refresh();
    }
  }

  // Without an answer, the screen still shows what this browser knows.
  const { load: refresh } = createLoader(() => Promise.all([current(), ...otherPlayers()].map(overview)), {
    onReply([known]) {
      hasCode = known.has_code;
      draw();
    },
    onError() {},
  });

  /** @param {Player} player */
  function choose(player) {
    adopt(player);
    [hasCode, news, cameAsGuest] = [false, "", isGuest(player)];
    draw();
    announce(t("people.playing_as", { name: nameOf(player) }));
    refresh();
  }

  function add() {
    const fresh = newGuest();
    const dialog = openDialog(t("people.new_player"), () =>
      picker(fresh, (player) => {
        dialog.close();
        choose(player);
      }),
    );
  }

  /** @param {"erase" | "leave"} how */
  async function remove(how) {
    const player = current();
    const classes = how === "erase" ? await call("list_classes", {}).catch(() => []) : [];
    const sure = sentences(
      t(`people.${how}_sure`, { name: nameOf(player) }),
      classes.length > 0 && t("people.erase_classes"),
    );
    if (!(await confirmed(sure, t(`people.${how}`)))) return;
    await attempt(async () => {
      await call(`${how}_profile`, {}, player.token);
      forget(player.token);
      fixPlayer();
      cameAsGuest = true;
      toast(t(`people.${how}_done`, { name: nameOf(player) }));
    });
  }

  /** @param {Event} event */
  async function onFile(event) {
    const field = fieldOf(event);
    const file = field.files?.[0];
    if (file) await attempt(() => openFile(file));
    field.value = "";
  }

  /** @param {string} typed */
  const onCode = (typed) => attempt(() => recover(typed).then(() => (cameAsGuest = false)));
  const recoveryForm = codeForm(onCode);

  /** @param {Player} player */
  function looks(player) {
    const about = isGuest(player) && h("p", { class: "muted" }, t("people.become_about"));
    const title = t(isGuest(player) ? "people.become" : "people.looks");
    return drawer(title, { key: player.token, open: cameAsGuest }, about, picker(player, draw));
  }

  function records() {
    return drawer(
      t("people.records"),
      { open: forRecords },
      h("p", { class: "muted" }, t(HAS_SERVER ? "people.kept_on_server" : "people.kept_here")),
      h(
        "div",
        { class: "row" },
        HAS_SERVER && button(t("people.show_code"), () => attempt(() => showCode())),
        button(t("people.save_file"), () => attempt(saveFile)),
      ),
      h("h2", {}, t("people.bring")),
      HAS_SERVER && recoveryForm,
      h(
        "label",
        { class: "button players-file" },
        t("people.open_file"),
        h("input", { type: "file", class: "visually-hidden", onchange: onFile }),
      ),
      h(
        "div",
        { class: "row players-removal" },
        // Without a code, nobody could ever open or delete it again.
        hasCode && button(t("people.leave"), () => remove("leave")),
        button(t("people.erase"), () => remove("erase"), { class: "danger" }),
      ),
    );
  }

  function draw() {
    const player = current();
    const onward = isPupil()
      ? [
          link(t("people.my_class"), "/pupil", { class: "button primary" }),
          button(t("people.sign_out"), signOut),
        ]
      : [
          link(t("people.go_play"), "/", { class: "button primary" }),
          link(t("people.progress"), "/progress", { class: "button" }),
        ];
    render(
      root,
      h(
        "div",
        { class: "page narrow stack" },
        h("h1", {}, t("people.who")),
        tiles(player, choose, add),
        h("div", { class: "row players-onward" }, onward),
        // A pupil's name, code and records are in the teacher's care.
        !isPupil() && [looks(player), records()],
        h("p", { role: "status" }, news),
      ),
    );
  }

  /** Use the code in a scanned link's fragment, and take it out of the address and the history at once. */
  function takeLink() {
    const code = HAS_SERVER && fragment();
    if (!code) return refresh();
    replacePlace("/players");
    return onCode(code);
  }

  setTitle(t("people.players"));
  draw();
  takeLink();
}

/** @type {(title: string, attributes: import("../lib/dom.js").Attributes, ...content: Child[]) => Child} */
const drawer = (title, attributes, ...content) =>
  h(
    "details",
    { class: "panel fold", ...attributes },
    h("summary", {}, title),
    h("div", { class: "stack" }, content),
  );

/** @type {(playing: Player, choose: (player: Player) => void, add: () => void) => Child} */
function tiles(playing, choose, add) {
  const players = onDevice();
  if (!players.some(isGuest)) players.push(newGuest());
  const items = players.map((player) =>
    button([face(player.face), h("span", {}, nameOf(player))], () => choose(player), {
      key: isGuest(player) ? "guest" : player.token,
      "aria-pressed": player.token === playing.token,
    }),
  );
  const plus = h("span", { class: "players-plus", "aria-hidden": true }, "+");
  return h(
    "div",
    { class: "players-tiles" },
    items,
    button([plus, h("span", {}, t("people.new_player"))], add),
  );
}
