/** A patient's events around one prediction time. Every window gets the same width, however long. */
import type { Timeline, TimelineEvent } from '../../analyses/events/timeline.ts';
import styles from './timeline.module.css';

/** Days from the prediction time at the edges of the bands, from the oldest event to the newest. */
function edgesOf({ windows, lookAheadDays, events }: Timeline): number[] {
  const backs = windows.map((days) => -days).toReversed();
  const oldest = Math.min(events.at(-1)?.offset ?? 0, backs[0]);
  const newest = Math.max(events.at(0)?.offset ?? 0, lookAheadDays);
  return [oldest * 1.1, ...backs, 0, lookAheadDays, newest * 1.1];
}

/** From 0 to 100. */
function placeOf(offset: number, edges: number[]): number {
  const band = edges.findLastIndex((edge) => edge <= offset);
  return (
    (100 * (band + (offset - edges[band]) / (edges[band + 1] - edges[band]))) / (edges.length - 1)
  );
}

/** Marks that would cover each other are drawn once. */
function marksOf(events: TimelineEvent[], edges: number[]) {
  const marks = events.map((event) => ({ event, left: placeOf(event.offset, edges) }));
  return [
    ...new Map(
      marks.map((mark) => [`${Math.round(mark.left * 2)} ${mark.event.window}`, mark]),
    ).values(),
  ];
}

export function TimelinePlot({ timeline }: { timeline: Timeline }) {
  const { lanes, events, windows, lookAheadDays } = timeline;
  const edges = edgesOf(timeline);
  const at = (days: number) => `${placeOf(days, edges)}%`;
  const between = (from: number, to: number) => ({
    left: at(from),
    width: `calc(${at(to)} - ${at(from)})`,
  });
  const ticks: [number, string][] = [
    ...windows.map((days): [number, string] => [-days, String(days)]),
    [0, 'Now'],
    [lookAheadDays, `+${Math.round(lookAheadDays * 24)} h`],
  ];
  return (
    <div
      className={styles.plot}
      role="img"
      aria-label="The events over time; the table below lists them."
      translate="no"
    >
      {lanes.map((name, lane) => (
        <div key={lane} className={styles.lane}>
          <span title={name}>{name}</span>
          <div>
            <i className={styles.behind} style={between(edges[1], 0)} />
            <i className={styles.ahead} style={between(0, lookAheadDays)} />
            {ticks.map(([days]) => (
              <i
                key={days}
                className={days === 0 ? styles.now : styles.edge}
                style={{ left: at(days) }}
              />
            ))}
            {marksOf(
              events.filter((event) => event.lane === lane),
              edges,
            ).map(({ event, left }) => (
              <b
                key={event.key}
                title={`${event.when} ${event.value ?? ''}`}
                className={
                  event.row === null
                    ? styles.mark
                    : event.window === null
                      ? styles.unused
                      : styles.used
                }
                style={{ left: `${left}%` }}
              />
            ))}
          </div>
        </div>
      ))}
      <div className={styles.lane}>
        <span className={styles.unit}>Days before</span>
        <div className={styles.axis}>
          {ticks.map(([days, label]) => (
            <small key={days} style={{ left: at(days) }}>
              {label}
            </small>
          ))}
        </div>
      </div>
      <p className={styles.legend}>
        <b className={styles.used} /> fed this day <b className={styles.unused} /> did not{' '}
        <b className={styles.mark} /> admission, discharge or outcome
      </p>
    </div>
  );
}
