/** Hands a file to the user, named after a title. */
export function save(content: Blob, title: string, extension: string): void {
  const name = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['publius'];
  saveAs(content, `${name.join('-').slice(0, 80)}.${extension}`);
}

export function saveAs(content: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(content);
  link.click();
  // The browser reads the content after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
