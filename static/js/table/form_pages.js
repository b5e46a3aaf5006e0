// A refused form is answered with a page, which Back or a reload would offer to post again. Giving that page the
// address of the form's own makes it an ordinary one.

const POSTED = "cooltable-posted";

document.addEventListener("submit", ({ target: form, submitter }) => {
  if (form.getAttribute("method") !== "post") return;
  const to = new URL(submitter?.getAttribute("formaction") ?? form.getAttribute("action"), location.href).href;
  sessionStorage.setItem(POSTED, JSON.stringify({ to, from: location.pathname + location.search }));
});

const posted = JSON.parse(sessionStorage.getItem(POSTED));
sessionStorage.removeItem(POSTED);
if (posted?.to === location.href.split("#")[0]) history.replaceState(null, "", posted.from);
