// Puts a push into the page, as htmx does on the other screens.

import { Idiomorph } from "../../vendor/idiomorph/idiomorph.esm.js";

/** What the page itself sets, and a push leaves alone. */
const PAGES_OWN = /^(open$|style$|data-page-)/;
const MORPHING = { callbacks: { beforeAttributeUpdated: (name) => !PAGES_OWN.test(name) } };

const SWAPS = {
  outerMorph: (old, fresh) => Idiomorph.morph(old, fresh, MORPHING),
  outerHTML: (old, fresh) => old.replaceWith(fresh),
  afterbegin: (old, fresh) => old.prepend(...fresh.childNodes),
  beforeend: (old, fresh) => old.append(...fresh.childNodes),
  delete: (old) => old.remove(),
};

/** `html` comes from the server, which has escaped it. */
export function applyPush(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const fresh of [...content.children]) {
    const swap = SWAPS[fresh.getAttribute("hx-swap-oob")];
    const old = document.getElementById(fresh.id);
    fresh.removeAttribute("hx-swap-oob");
    fresh.remove();
    if (old) swap(old, fresh);
  }
}
