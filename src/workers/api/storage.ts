import { purgeScope } from '../../project/commands/purge.ts';
import * as filing from '../keeping/filing.ts';
import * as opening from '../keeping/opening.ts';
import * as rekeying from '../keeping/rekeying.ts';
import { nextProgress, openKeeping } from '../open-project.ts';

let lastTurn: Promise<unknown> = Promise.resolve();

/** Opening, closing and changing keys take several steps each, which must not interleave. */
function inTurn<Args extends unknown[], Result>(job: (...args: Args) => Result) {
  return (...args: Args): Promise<Awaited<Result>> => {
    const turn = lastTurn.then(() => job(...args)) as Promise<Awaited<Result>>;
    lastTurn = turn.catch(() => {});
    return turn;
  };
}

export const commands = {};

export const queries = { purgeScope };

export const jobs = {
  openDemo: inTurn(opening.openDemo),
  resetDemo: inTurn(opening.resetDemo),
  adoptDemo: inTurn(opening.adoptDemo),
  createProject: inTurn(opening.createProject),
  unlockProject: inTurn(opening.unlockProject),
  openEnvelope: inTurn(opening.openEnvelope),
  openFile: inTurn(opening.openFile),
  openFileAsCopy: inTurn(opening.openFileAsCopy),
  closeProject: inTurn(opening.closeProject),
  removeProject: inTurn(opening.removeProject),
  changePassphrase: inTurn(rekeying.changePassphrase),
  purge: inTurn(rekeying.purge),
  inspectFile: opening.inspectFile,
  sealFile: filing.sealFile,
  markFiled: filing.markFiled,
  rememberHandle: filing.rememberHandle,
  rememberedHandle: filing.rememberedHandle,
  storedProjects: filing.storedProjects,
  nextProgress,
  retrySaving: () => openKeeping().copy.save(),
  setIdleMinutes: (idleMinutes: number) => openKeeping().copy.record([], { idleMinutes }),
};
