export const DAY = 86_400_000;

/** The inverse of `isoDate`. */
export function timeOf(iso: string): number {
  return Date.parse(iso.includes('T') ? `${iso}Z` : iso);
}
