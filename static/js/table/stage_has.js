// Stands in for `:has()`, which an older TV lacks. While anything on the stage matches a rule that says
// `--stage-has: WORD`, the stage matches `[data-page-has~="WORD"]`.

import { rulesWhere } from "./style_rules.js";

const stage = document.querySelector(".stage");
const wordIn = (style) => style.getPropertyValue("--stage-has").trim();
const rules = rulesWhere(wordIn);

/**
 * The takeover's regions are in order of precedence: once one holds anything, it outranks those after it.
 * A list is part of the region before it, and shows only while that has the stage.
 */
function rank() {
  let leader = null;
  for (const part of stage.querySelector(".stage-takeover").children) {
    const isList = !part.matches(".region");
    part.toggleAttribute("data-page-outranked", isList ? !leader || part.previousElementSibling !== leader : leader !== null);
    if (!isList && !leader && part.childElementCount) leader = part;
  }
}

function mark() {
  rank();
  const words = rules.filter((rule) => stage.querySelector(rule.selectorText)).map((rule) => wordIn(rule.style)).join(" ");
  if (stage.dataset.pageHas !== words) stage.dataset.pageHas = words;
}

if (stage) {
  mark();
  document.addEventListener("table:updated", mark);
}
