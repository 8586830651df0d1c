// A small script of its own, which runs before the main one. The page arrives in English, unseen
// (css/first/language.css), and this shows it once its fixed prose is in the player's language.
import { chosenLanguage, languageFor } from "./language.js";

const root = document.documentElement;

/** @param {string} tag */
async function translate(tag) {
  const { lang, page } = BUILD.languages[tag];
  const { path, integrity } = page;
  const fetched = (/** @type {RequestCache} */ cache) => fetch(path, { integrity, cache });
  const response = await fetched("default").catch(() => fetched("reload"));
  /** @type {[Record<string, string>, string | null][]} */
  const changes = await response.json();
  const templates = Array.from(document.querySelectorAll("template"), ({ content }) => content);
  for (const part of [document, ...templates]) {
    for (const element of part.querySelectorAll("[data-t]")) {
      const [attributes, content] = changes[Number(element.getAttribute("data-t"))];
      for (const name in attributes) element.setAttribute(name, attributes[name]);
      if (content !== null) element.innerHTML = content;
    }
  }
  root.lang = lang;
  root.dataset.locale = tag; // It may name a region that writes numbers in its own way.
}

const tag = languageFor(chosenLanguage());
const show = () => root.removeAttribute("data-unworded");
if (tag === "en") show();
else window.translated = translate(tag).then(show, show);
