// One field for any code that someone has been given. Its length says what it is for.

import { call, explain } from "../lib/app.js";
import { element, h, render } from "../lib/dom.js";
import { codeField } from "../lib/form.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/texts.js";

// Of a table's code, a championship's, a personal one and a recovery code.
const LENGTHS = [8, 10, 12, 20];
// Earlier releases' codes have letters, and none of the digits 0, 1, 2, 5, 6 and 8.
const OLD_LENGTHS = [6, 7, 9, 15];
// A secret goes in the fragment, which is never sent.
const PLACES = ["/t/", "/c/", "/pupil#", "/players#"];

/** @param {string} code Gives where it leads, if anywhere. The app reads O, I, L and З as digits. */
function placeOf(code) {
  if (LENGTHS.includes(code.length) && /^[\p{Nd}OILОІЗ]+$/iu.test(code))
    return PLACES[LENGTHS.indexOf(code.length)];
  return /[012568]/.test(code) ? undefined : PLACES[OLD_LENGTHS.indexOf(code.length)];
}

/** @param {string} text a code, or a whole link. The app reads the code itself forgivingly. */
const codeIn = (text) =>
  (/(?:#|\/[tc]\/)([^/?#]+)/.exec(text)?.[1] ?? text).replace(/[^\p{L}\p{N}]/gu, "").slice(0, 40);

export function codeForm() {
  const problem = element(h("p", { id: "join-problem", class: "bad", role: "alert" }));
  const { field, box } = codeField({
    id: "join-code",
    // The styles show Join once this is gone.
    placeholder: " ",
    "aria-describedby": problem.id,
    oninput: () => render(problem),
  });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const code = codeIn(field.value);
    const place = placeOf(code);
    try {
      if (place)
        return navigate(place + (place === "/t/" ? (await call("describe_table", { code })).code : code));
      render(problem, t(code ? "home.bad_code" : "home.no_code"));
    } catch (error) {
      render(problem, explain(error));
    }
    field.focus();
    problem.scrollIntoView({ block: "nearest" });
  }
  const label = h("label", { for: field.id }, t("home.code"));
  return h("form", { class: "home-join", onsubmit }, label, box, h("button", {}, t("home.join")), problem);
}
