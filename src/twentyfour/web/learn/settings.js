// What a player has chosen for their practice: the puzzle, the level, and whether J, Q and K are dealt.

import { STANDARD_PUZZLE } from "../lib/constants.js";
import { openDialog, redrawDialogs, whenClosed } from "../lib/dialog.js";
import { button } from "../lib/dom.js";
import { checkbox, chips } from "../lib/form.js";
import { keep, kept } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { LEVELS, puzzleChoice, readPuzzle } from "../widgets/puzzle-choice.js";

/** @typedef {{puzzle: import("../lib/wire.js").Puzzle, level: number, courts: boolean}} Settings */

/** @returns {Settings} level 0 leaves it to the app */
export const settings = () => ({
  puzzle: readPuzzle(kept("own.puzzle")) ?? STANDARD_PUZZLE,
  level: LEVELS.find((level) => level === kept("own.level")) ?? 0,
  courts: kept("courts") === true,
});

/**
 * Keep the settings, and say whether they have changed.
 * @param {Settings} chosen
 */
export function keepSettings(chosen) {
  if (JSON.stringify(chosen) === JSON.stringify(settings())) return false;
  keep("own.puzzle", chosen.puzzle);
  keep("own.level", chosen.level);
  keep("courts", chosen.courts);
  return true;
}

/** @returns {Promise<boolean>} once the dialog has closed, whether anything was changed */
export async function askSettings() {
  const chosen = settings();
  /** @param {Partial<Settings>} part */
  function change(part) {
    Object.assign(chosen, part);
    redrawDialogs();
  }
  /** @type {[string, string][]} */
  const levels = [0, ...LEVELS].map((level) => [
    String(level),
    level ? `${level} ${t(`learn.level_${level}`)}` : t("learn.level_auto"),
  ]);
  const dialog = openDialog(t("learn.settings"), () => [
    puzzleChoice(chosen.puzzle, (puzzle) => change({ puzzle })),
    chips(t("learn.your_level"), levels, String(chosen.level), (level) => change({ level: Number(level) })),
    checkbox(t("learn.courts"), chosen.courts, (courts) => change({ courts })),
    button(t("learn.done"), () => dialog.close(), { class: "primary" }),
  ]);
  await whenClosed(dialog);
  return keepSettings(chosen);
}
