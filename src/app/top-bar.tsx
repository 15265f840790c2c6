import { go, usePlace, type ScreenName } from '../state/place.ts';
import { useStatus } from '../state/project.ts';
import { Badge } from '../ui/text.tsx';
import { HistoryButtons } from './history-buttons.tsx';
import { ProjectControls } from './project-controls/project-controls.tsx';
import styles from './top-bar.module.css';

const SCREENS: [ScreenName, string][] = [
  ['cases', 'Cases'],
  ['annotate', 'Annotate'],
  ['codebook', 'Codebook'],
  ['raters', 'Raters'],
  ['models', 'Models'],
  ['review', 'Review'],
  ['trends', 'Trends'],
];

export function TopBar() {
  const current = usePlace((place) => place.screen);
  const isSynthetic = useStatus((status) => status.project?.synthetic);
  return (
    <header className={styles.bar}>
      <span className={styles.brand}>Claimbench</span>
      <nav aria-label="Screens">
        {SCREENS.map(([screen, title]) => (
          <button
            key={screen}
            aria-current={screen === current && 'page'}
            onClick={() => screen !== current && go(screen)}
          >
            {title}
          </button>
        ))}
      </nav>
      {isSynthetic && <Badge tone="caution">Synthetic, model-labelled</Badge>}
      <HistoryButtons />
      <ProjectControls />
    </header>
  );
}
