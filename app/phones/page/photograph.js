// Photographs from the phone's camera, for the replay and the report.

import { askAgain, asked, link, send, tell, upload } from "./connection.js";
import { actionButton, field } from "./controls.js";
import { h } from "./dom.js";
import { clearSent, draft, setDraft } from "./memory.js";
import { t } from "./words.js";

/** @import { Photograph } from "./types.js" */

const longestSide = 1600;

/** @type {{file: Blob, address: string} | undefined} The one that has been taken, and not sent yet. */
let chosen;

/**
 * A camera's file is many megabytes, and a club's network may be slow. It is drawn from an image element, the one way
 * that keeps a portrait upright on every phone. If the browser cannot do that, the laptop is given the file as it is.
 * @param {{file: Blob, address: string}} photograph
 * @returns {Promise<Blob>}
 */
async function scaledDown({ file, address }) {
  try {
    const picture = Object.assign(new Image(), { src: address });
    await picture.decode();
    const ratio = Math.min(1, longestSide / Math.max(picture.naturalWidth, picture.naturalHeight));
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(picture.naturalWidth * ratio);
    canvas.height = Math.ceil(picture.naturalHeight * ratio);
    const context = canvas.getContext("2d");
    if (!context) return file;
    // A JPEG has no transparency, and would show black there.
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.92));
  } catch {
    return file;
  }
}

/** @param {Blob} [file] */
function choose(file) {
  if (chosen) URL.revokeObjectURL(chosen.address);
  chosen = file && { file, address: URL.createObjectURL(file) };
  link.onChange();
}

async function sendChosen() {
  const [photograph, caption, screen] = [chosen, draft("caption"), location.hash];
  if (!photograph || !(await upload("photograph", { caption }, await scaledDown(photograph))).ok) return;
  clearSent("caption", caption, screen);
  askAgain("photographs");
  tell(t("The photograph has been added."));
  if (chosen === photograph) choose();
}

/**
 * @param {string} text
 * @param {string} [capture] Without it, Android offers no camera.
 */
function picker(text, capture) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    choose(input.files?.[0]);
    input.value = "";
  };
  return h("label.button.picker", {}, text, h("input", { type: "file", accept: "image/*", capture, onchange }));
}

export function photographForm() {
  if (!chosen)
    return h(
      ".pairs",
      { "data-key": "pickers" },
      picker(t("Take a photograph"), "environment"),
      picker(t("Choose a photograph")),
    );
  return h(
    ".card.stack",
    {},
    h("img.photograph", { src: chosen.address, alt: t("Photograph") }),
    field(t("Caption"), "caption", "", { maxlength: 500 }),
    h(
      ".pairs",
      {},
      h("button", { type: "button", onclick: () => choose() }, t("Cancel")),
      actionButton("primary", t("Send"), sendChosen),
    ),
  );
}

/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * Made once, since a screen is drawn again whenever the battle moves.
 * @param {string} base64
 */
export function pictureAddress(base64) {
  const bytes = () => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  if (!addresses.has(base64)) addresses.set(base64, URL.createObjectURL(new Blob([bytes()])));
  return addresses.get(base64);
}

/** @param {Photograph} photograph */
export function photographItem({ id, caption, isMine }) {
  /** @type {{picture: string} | undefined} */
  const small = asked("picture", { photograph: id }, true);
  const change = (/** @type {object} */ body) => async () => {
    if ((await send("caption", { photograph: id, ...body })).ok) setDraft("editing", "");
    askAgain("photographs");
  };
  const edit = () => {
    setDraft("editing", id);
    link.onChange();
  };
  const editor = [
    field(t("Caption"), id, caption, { maxlength: 500 }),
    h(
      ".pairs",
      {},
      actionButton("", t("Withdraw it"), change({ withdraws: true })),
      actionButton("primary", t("Keep the caption"), () => change({ caption: draft(id, caption) })()),
    ),
  ];
  return h(
    "li",
    { "data-key": id },
    h(
      ".stack",
      {},
      h("img.photograph", { src: small && pictureAddress(small.picture), alt: caption || t("Photograph") }),
      draft("editing") === id
        ? editor
        : h(
            ".spread",
            {},
            h("bdi", {}, caption),
            isMine && h("button", { type: "button", onclick: edit }, t("Change…")),
          ),
    ),
  );
}
