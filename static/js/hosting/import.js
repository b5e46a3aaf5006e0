// The home page's import form. It sends the file's own bytes, as the API does.

const LARGEST_FILE = 100_000_000;

async function importTable(form) {
  const [file] = form.elements.file.files;
  if (file.size > LARGEST_FILE) return "That is too large. Keep it under 100 MB.";
  const headers = { Accept: "application/json", "Cooltable-Password": encodeURIComponent(form.elements.password?.value ?? "") };
  try {
    const reply = await fetch(form.dataset.import, { method: "POST", body: file, headers });
    if (reply.ok) return location.assign(reply.headers.get("Location"));
    if (reply.status === 413) return "That is more than this server takes. Ask whoever runs it.";
    return (await reply.json()).message;
  } catch {
    return "The server did not answer. Try again.";
  }
}

document.querySelector("[data-import]")?.addEventListener("submit", async ({ target: form }) => {
  if (form.ariaBusy) return;
  const refusal = form.querySelector(".refusal");
  form.ariaBusy = "true";
  refusal.hidden = true;
  refusal.textContent = (await importTable(form)) ?? "";
  refusal.hidden = !refusal.textContent;
  form.ariaBusy = null;
});

// Deleting a table closes its sockets, and this screen's reload would cancel its own way to the home page.
document.addEventListener("submit", ({ target }) => {
  if (target.matches("[data-deletes]")) addEventListener("htmx:ws:close", (event) => event.stopPropagation(), true);
});
