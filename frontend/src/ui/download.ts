// Hands a file to the browser to save.

export function download(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  const link = document.createElement('a');
  link.href = href;
  link.download = name;
  link.click();
  // Safari reads the file only once its user has agreed to the download, so it is kept for a while.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
