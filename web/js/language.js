/** The player's choice of language, which is kept beside the save and is no part of it. */

import { readStorage, write } from "./storage.js";

/** An empty tag follows the browser. @returns {string} */
export const chosenLanguage = () => history.state?.language ?? readStorage()?.language ?? "";

/** The screen that a change of language has reloaded the page for. @returns {string | null} */
export const routeToReopen = () => history.state?.route ?? null;

/** Fills in what a tag implies: zh-TW is in the traditional script, and ja is in Japan.
 * @param {string} tag @returns {Partial<Intl.Locale>} */
function spelledOut(tag) {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return {}; // Such as en-US@posix, which Chromium on Linux may report.
  }
}

/** The site's nearest language to a choice, or else to the browser's. @param {string} chosen */
export function languageFor(chosen) {
  const tags = ["en", ...Object.keys(BUILD.languages)];
  for (const wish of [chosen, ...navigator.languages].map(spelledOut)) {
    const readable = tags.filter((tag) => {
      const { language, script } = spelledOut(tag);
      return language && language === wish.language && script === wish.script;
    });
    const local = readable.find((tag) => tag.endsWith(`-${wish.region}`));
    if (readable.length) return local ?? readable[0];
  }
  return "en";
}

/** The day on which a week starts in the browser's region, with Monday as 0. */
export function firstWeekday() {
  const { region = "" } = spelledOut(navigator.language);
  return BUILD.firstWeekdays[region] ?? 0;
}

/** The history's entry takes the choice through the reload even where storage is blocked.
 * @param {Effects["switch-language"]} effect */
export function reloadInto({ tag, route }) {
  write({ key: "language", value: tag, expect: readStorage()?.language ?? null, confirm: false });
  history.replaceState({ ...history.state, language: tag, route }, "");
  location.reload();
}
