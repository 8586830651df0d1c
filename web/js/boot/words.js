// Fetches languages: Python's share of the one on the page, or the whole of the next one.
import { chosenLanguage, languageFor } from "../language.js";
import { load } from "./download.js";

/** The files of the language that the player should have, unless that is English. */
export const wantedLanguage = (chosen = chosenLanguage()) => BUILD.languages[languageFor(chosen)];

/** @returns {Promise<Record<string, unknown> | null>} Null if the page is in English. */
export async function loadWords() {
  const language = BUILD.languages[document.documentElement.dataset.locale ?? ""];
  return language ? JSON.parse(new TextDecoder().decode(await load(language.words))) : null;
}

/** Rejects if a reload could not show the language. @param {string} chosen */
export async function fetchLanguage(chosen) {
  const language = wantedLanguage(chosen);
  if (language) await Promise.all([load(language.page.path), load(language.words)]);
}
