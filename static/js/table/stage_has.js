// Stands in for `:has()`, which an older TV lacks. While anything on the stage matches a rule that says
// `--stage-has: WORD`, the stage matches `[data-page-has~="WORD"]`.

import { rulesWhere } from "./style_rules.js";

const stage = document.querySelector(".stage");
const wordIn = (style) => style.getPropertyValue("--stage-has").trim();
const rules = rulesWhere(wordIn);

function mark() {
  const words = rules.filter((rule) => stage.querySelector(rule.selectorText)).map((rule) => wordIn(rule.style)).join(" ");
  if (stage.dataset.pageHas !== words) stage.dataset.pageHas = words;
}

if (stage) {
  mark();
  document.addEventListener("table:updated", mark);
}
