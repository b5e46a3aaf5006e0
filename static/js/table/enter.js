// Enter in a field does what its form's main button does. A browser would press the first button, even one that cannot be used.

const FIELD = "input:not([type=button], [type=submit], [type=reset], [type=file], [type=color])";

function mainButton(form) {
  const buttons = [...form.elements].filter((each) => each.type === "submit" && each.getClientRects().length);
  const usable = buttons.filter((each) => !each.matches(":disabled, [aria-disabled=true]"));
  const primary = (each) => each.matches(".primary");
  // A main button that cannot be used says why, which is better than taking some other move.
  return usable.find(primary) ?? buttons.find(primary) ?? usable[0];
}

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.defaultPrevented || event.isComposing) return;
  const { form } = event.target;
  const button = form && event.target.matches(FIELD) && mainButton(form);
  if (!button) return;
  event.preventDefault();
  button.click();
});
