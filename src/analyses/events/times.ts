/** A recorded time is an instant, or a whole day when it has no time of day. */
import { DAY } from '../../table/dates.ts';
import { isoDate } from '../../table/table.ts';

export const HOUR = 3_600_000;

export const YEAR = 365.25 * DAY;

/**
 * Exports write a missing time of day as 00:00, even among rows that have one, so exactly midnight counts
 * as having none. That only delays a true midnight, where the opposite mistake would leak the day ahead.
 */
export const isDateOnly = (time: number) => time % DAY === 0;

/** The first and the last instant at which it may have happened. */
export const earliest = (time: number) => (isDateOnly(time) ? time + 1 : time);
export const latest = (time: number) => (isDateOnly(time) ? time + DAY - 1 : time);

/** `2021-01-04 16:33`, for an instant such as a prediction time. */
export function instantText(time: number): string {
  return new Date(time).toISOString().slice(0, 16).replace('T', ' ');
}

/** As it was recorded: with its time of day, or without. */
export function recordedText(time: number): string {
  return isDateOnly(time) ? isoDate(time) : instantText(time);
}

export const yearOf = (time: number) => new Date(time).getUTCFullYear();

/** Whole years, counted by birthdays. */
export function ageAt(born: number, time: number): number {
  const birthday = new Date(born).setUTCFullYear(yearOf(time));
  return yearOf(time) - yearOf(born) - Number(birthday > time);
}
