// A picture that is pasted or dropped on the GM screen becomes a secret handout, and the GM is asked who gets it.

import { chooseFile, newUpload, store } from "../../table/gm/uploads.js";

const opener = () => document.getElementById("handout-made");
const pictureIn = (transfer) => [...transfer.files].find((file) => file.type.startsWith("image/"));

async function save(upload) {
  document.body.toggleAttribute("data-page-uploading", true);
  const reply = await store(opener(), upload, () => save(upload));
  document.body.toggleAttribute("data-page-uploading", false);
  if (!reply) return;
  const what = upload.body.name.replace(/\.[^.]*$/, "").replaceAll("_", " ");
  Object.assign(opener().dataset, { setHandout: reply.headers.get("Cooltable-Created"), setWhat: what });
  opener().click();
}

const make = (file) => save(newUpload(opener().dataset.upload, file));

/** Browsers call every pasted picture "image". */
function named(file) {
  if (!/^image\.\w+$/.test(file.name)) return file;
  const time = new Date().toLocaleTimeString([], { timeStyle: "short" });
  return new File([file], file.name.replace("image", `Picture, ${time}`), { type: file.type });
}

if (opener()) {
  document.addEventListener("paste", (event) => {
    const file = pictureIn(event.clipboardData);
    // Word processors copy a picture of the text along with the text.
    const isTyping = event.target.closest?.("input, textarea") && event.clipboardData.types.includes("text/plain");
    if (!file || isTyping) return;
    event.preventDefault();
    make(named(file));
  });

  // On the window, so that a part of the page that takes files of its own has had its turn.
  window.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  window.addEventListener("drop", (event) => {
    const file = pictureIn(event.dataTransfer) ?? event.dataTransfer.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    make(file);
  });

  document.addEventListener("click", ({ target }) => target.closest("[data-handout-file]") && chooseFile("image/*", make));
}
