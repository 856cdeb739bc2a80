/** @import { UserFile } from "../protocol" */

/** @param {string} id of an element in index.html */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Text from a game or a save must reach the page only like this, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(Node | string)} children
 */
export function create(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {UserFile} file */
export function linkTo({ name, bytes }) {
  const link = create("a", name);
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  return link;
}

/** @param {UserFile} file */
export function download(file) {
  const link = linkTo(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
