// @ts-check
// Hands a file to the browser's downloads. The phone app uses it too.

/** @param {File} file */
export function saveFile(file) {
  const link = document.createElement("a");
  link.download = file.name;
  // With no type, Android would add .txt to the name.
  link.href = URL.createObjectURL(new Blob([file], { type: file.type || "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
