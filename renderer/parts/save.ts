/** Hands a file to the user, named after a title. */
export function save(content: Blob, title: string, extension: string): void {
  const link = document.createElement('a');
  const name = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['publius'];
  link.download = `${name.join('-').slice(0, 80)}.${extension}`;
  link.href = URL.createObjectURL(content);
  link.click();
  // The browser reads the content after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
