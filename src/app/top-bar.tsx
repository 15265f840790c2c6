import { go, usePlace, type ScreenName } from '../state/place.ts';
import { useStatus } from '../state/project.ts';
import { Badge } from '../ui/text.tsx';
import { GuideButton } from './guide/guide.tsx';
import { HistoryButtons } from './history-buttons.tsx';
import { ProjectControls } from './project-controls/project-controls.tsx';
import { SECTIONS } from './sections.ts';
import styles from './top-bar.module.css';

interface Link {
  screen: ScreenName;
  title: string;
  isCurrent: boolean;
}

function Links({ label, links, className }: { label: string; links: Link[]; className: string }) {
  return (
    <nav aria-label={label} className={className}>
      {links.map(({ screen, title, isCurrent }) => (
        <button
          key={screen}
          aria-current={isCurrent && 'page'}
          onClick={() => screen !== usePlace.getState().screen && go(screen)}
        >
          {title}
        </button>
      ))}
    </nav>
  );
}

export function TopBar() {
  const current = usePlace((place) => place.screen);
  const isSynthetic = useStatus((status) => status.project?.synthetic);
  const sections = Object.entries(SECTIONS).map(([title, screens]) => ({
    screen: Object.keys(screens)[0] as ScreenName,
    title,
    isCurrent: current in screens,
  }));
  const section = Object.values(SECTIONS).find((screens) => current in screens) ?? {};
  const siblings = Object.entries(section).map(([screen, title]) => ({
    screen: screen as ScreenName,
    title,
    isCurrent: screen === current,
  }));
  return (
    <header>
      <div className={styles.bar}>
        <span className={styles.brand}>Claimbench</span>
        <Links label="Screens" links={sections} className={styles.sections} />
        {isSynthetic && <Badge tone="caution">Synthetic, model-labelled</Badge>}
        <div>
          <HistoryButtons />
          <GuideButton screen={current} />
        </div>
        <ProjectControls />
      </div>
      {siblings.length > 1 && (
        <Links label="In this section" links={siblings} className={styles.siblings} />
      )}
    </header>
  );
}
