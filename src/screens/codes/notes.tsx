import styles from './codes.module.css';

/** An account of a file or a figure, a sentence a line. */
export function Notes({ notes }: { notes: readonly string[] }) {
  return (
    <ul className={styles.notes} translate="no">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
