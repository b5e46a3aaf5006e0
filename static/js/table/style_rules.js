// The stylesheet's rules, for scripts that take their orders from it.

const rulesIn = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [rule, ...rulesIn(rule)]);
const rules = [...document.styleSheets].flatMap(rulesIn).filter((rule) => rule.selectorText);

/** Those whose declarations pass the test, whatever media query they are under. */
export const rulesWhere = (test) => rules.filter(({ style }) => test(style));
