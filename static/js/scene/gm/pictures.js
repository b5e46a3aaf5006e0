// A button with `data-picture` uploads a picture to that address.

import { showReply } from "../../table/toast.js";
import { chooseFile, newUpload, store } from "../../table/gm/uploads.js";

async function savePicture(button, upload) {
  const reply = await store(button, upload, () => savePicture(button, upload));
  if (reply) showReply(reply.text, button);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-picture]");
  if (!button) return;
  const address = button.dataset.picture;
  chooseFile("image/*", (file) => savePicture(button, newUpload(address, file)));
});
