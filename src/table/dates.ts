/** The inverse of `isoDate`. */
export function timeOf(iso: string): number {
  return Date.parse(iso.includes('T') ? `${iso}Z` : iso);
}
