/** The page's steps on one thread. */
import type { Project } from '../../project/project.ts';
import { auditStamp, auditState, buildUnusualAudit, type Audit } from './audit.ts';
import { orderByScore } from './queue.ts';
import { holdUnusualRanking, reviewsOf, unusualLesson } from './ranked.ts';
import { rankTable } from './ranking/rank-table.ts';

export function built(project: Project): Audit {
  for (let done = 0; done < 1;) done = buildUnusualAudit(project);
  const { audit, problem } = auditState(project);
  if (!audit) throw new Error(problem);
  return audit;
}

export function rankClaims(project: Project, kept = 0): Audit {
  const audit = built(project);
  const stamp = auditStamp(project);
  const { settings, lessonStamp } = unusualLesson(project, { stamp })!;
  const reviews = reviewsOf(project, audit);
  const { nu, sentence, scorer, scores } = rankTable(
    audit.table,
    reviews,
    settings,
    1,
    audit.prepared,
  );
  const scoring = { scores, order: orderByScore(scores) };
  const learned = { nu, sentence, scorerKey: scorer.key, method: settings.method };
  holdUnusualRanking(project, { stamp, lessonStamp, ...learned, scoring, kept });
  return audit;
}
