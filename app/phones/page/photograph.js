// Sends a photograph from the phone's camera to the laptop, for the replay and the report.

import { link, upload } from "./connection.js";
import { field, tell } from "./controls.js";
import { h } from "./dom.js";
import { draft, setDraft } from "./memory.js";
import { t } from "./words.js";

const longestSide = 1600;
let isSending = false;

/**
 * A camera's file is many megabytes, and a club's network may be slow. If the browser cannot make it smaller, the
 * laptop is given it as it is.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
async function scaledDown(file) {
  try {
    const picture = await createImageBitmap(file);
    const ratio = Math.min(1, longestSide / Math.max(picture.width, picture.height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(picture.width * ratio);
    canvas.height = Math.ceil(picture.height * ratio);
    const context = canvas.getContext("2d");
    if (!context) return file;
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.92));
  } catch {
    return file;
  }
}

/** @param {Event} event */
async function sendChosen(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  if (!file || isSending) return;
  isSending = true;
  link.onChange();
  const screen = location.hash;
  const { ok } = await upload("photograph", { caption: draft("caption") }, await scaledDown(file));
  input.value = "";
  isSending = false;
  if (ok && location.hash === screen) setDraft("caption", "");
  if (ok) tell(t("The photograph has been added."));
  link.onChange();
}

export function photographForm() {
  const disabled = isSending || Boolean(link.lostAt);
  return h(
    ".note",
    {},
    field(t("Caption"), "caption", "", { maxlength: 500 }),
    h(
      "label.button.picker",
      {},
      isSending ? t("Sending…") : t("Photograph…"),
      h("input", { type: "file", accept: "image/*", onchange: sendChosen, disabled }),
    ),
  );
}
