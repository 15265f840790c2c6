/** Widths for a table's columns, measured in the computer's own font. All are in rem. */
const REM = 16;
/** A cell's padding, and a little to spare. */
const PADDING = 1.7;

const ruler = new OffscreenCanvas(0, 0).getContext('2d')!;

/** The width that shows the header and each text whole, but no more than `most`. */
export function columnWidth(header: string, texts: readonly string[] = [], most = 16): number {
  const { fontFamily } = getComputedStyle(document.body);
  const widest = (font: string, some: readonly string[]) => {
    ruler.font = `${font} ${fontFamily}`;
    return some.reduce((width, text) => Math.max(width, ruler.measureText(text).width), 0);
  };
  const pixels = Math.max(widest('600 14px', [header]), widest('500 15px', texts));
  return Math.min(pixels / REM + PADDING, most);
}
