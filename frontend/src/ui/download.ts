// Hands a file to the browser to save.

export function download(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads it only once its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
