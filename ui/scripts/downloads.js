// Hands the visitor a file.

/**
 * @param {string} name
 * @param {Blob} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
