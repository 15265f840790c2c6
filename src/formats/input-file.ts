export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

/** In lower case and without the dot; '' when there is none. */
export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

export function withoutExtension(name: string): string {
  return name.replace(/(?<=.)\.\w+$/, '');
}
