/** Files in and out, through the browser's own pickers. */

export function download(
  name: string,
  content: BlobPart | Uint8Array,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  // The browser reads the blob only after its own "save as" question is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

/** Resolves to no files if the user backs out. */
export function pickFiles({ accept = '', multiple = false } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...input.files!]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}
