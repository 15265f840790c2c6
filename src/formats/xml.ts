import { Parser } from 'saxen';

/** Reads an attribute of the element just opened, by its name without a prefix. */
export type Attribute = (name: string) => string | undefined;

export interface XmlVisitor {
  open?: (name: string, attribute: Attribute) => void;
  close?: (name: string) => void;
  text?: (text: string) => void;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const ESCAPE = /\r\n?|&(?:#(x[\da-fA-F]+|\d+)|(amp|lt|gt|quot|apos));/g;

/** The parser's own decoding cuts an emoji's number to 16 bits, and leaves line ends as written. */
function decoded(raw: string): string {
  if (!raw.includes('&') && !raw.includes('\r')) return raw;
  return raw.replace(ESCAPE, (_, number?: string, name?: string) =>
    number ? String.fromCodePoint(Number(`0${number}`)) : name ? ENTITIES[name] : '\n',
  );
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** Visits elements in order, by their names without prefixes. Throws on broken XML, and expands no entity of a file's own. */
export function walkXml(xml: string, { open, close, text }: XmlVisitor): void {
  let attributes: () => Record<string, string>;
  const attribute: Attribute = (name) => {
    const all = attributes();
    if (name in all) return decoded(all[name]);
    for (const key in all) if (withoutPrefix(key) === name) return decoded(all[key]);
    return undefined;
  };
  new Parser()
    .on('openTag', (name, getAttributes) => {
      attributes = getAttributes;
      open?.(withoutPrefix(name), attribute);
    })
    .on('closeTag', (name) => close?.(withoutPrefix(name)))
    .on('text', (raw) => text?.(decoded(raw)))
    .on('cdata', (raw) => text?.(raw))
    .on('error', (error) => {
      throw error;
    })
    .parse(xml);
}
