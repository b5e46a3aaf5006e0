// The home page's import form. It sends the file's own bytes, as the API does.

import { request } from "../table/request.js";

const LARGEST_FILE = 100_000_000;
const PATIENCE_MS = 30 * 60 * 1000; // The largest file, on a slow line.
const NO_ANSWER = "The server did not answer. Try again.";

async function importTable(form) {
  const [file] = form.elements.file.files;
  if (file.size > LARGEST_FILE) return "That is too large. Keep it under 100 MB.";
  const headers = { Accept: "application/json", "Cooltable-Password": encodeURIComponent(form.elements.password?.value ?? "") };
  const reply = await request(form.dataset.import, { body: file, headers, patience: PATIENCE_MS });
  if (!reply) return NO_ANSWER;
  if (reply.ok) return location.assign(reply.headers.get("Location"));
  if (reply.status === 413) return "That is more than this server takes. Ask whoever runs it.";
  // Anything but JSON comes from a proxy that could not reach the server.
  return reply.headers.get("Content-Type")?.includes("json") ? JSON.parse(reply.text).message : NO_ANSWER;
}

document.querySelector("[data-import]")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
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
