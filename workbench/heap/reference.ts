import * as pools from '../../solutions/01-pools/pools';
import * as arenas from '../../solutions/02-arenas/arenas';
import * as reallocate from '../../solutions/02-arenas/reallocate';
import * as statistics from '../../solutions/02-arenas/statistics';
import * as refcounts from '../../solutions/03-refcounting/refcounts';
import * as cycles from '../../solutions/04-cycles/cycles';
import * as generations from '../../solutions/05-generations/generations';
import * as thresholds from '../../solutions/06-thresholds/thresholds';
import * as finalizers from '../../solutions/07-finalizers/finalizers';
import * as weakrefs from '../../solutions/08-weakrefs/weakrefs';
import * as weakContainers from '../../solutions/09-weak-containers/weak-containers';
import * as freeze from '../../solutions/10-freeze/freeze';
import * as lists from '../../solutions/11-lists/lists';
import * as freeLists from '../../solutions/12-tuples/free-lists';
import * as tuples from '../../solutions/12-tuples/tuples';
import * as dicts from '../../solutions/13-dicts/dicts';
import * as cycleFinder from '../../solutions/14-leaks/cycles';
import * as paths from '../../solutions/14-leaks/paths';
import * as compaction from '../../solutions/15-other-collectors/compaction';
import * as nursery from '../../solutions/15-other-collectors/nursery';
import * as tracing from '../../solutions/15-other-collectors/tracing';
import * as runs from '../../solutions/16-whole-heap/runs';

/** The reference solutions: for each chapter, all that its files export. */
export const REFERENCE = {
  '01-pools': { ...pools },
  '02-arenas': { ...arenas, ...reallocate, ...statistics },
  '03-refcounting': { ...refcounts },
  '04-cycles': { ...cycles },
  '05-generations': { ...generations },
  '06-thresholds': { ...thresholds },
  '07-finalizers': { ...finalizers },
  '08-weakrefs': { ...weakrefs },
  '09-weak-containers': { ...weakContainers },
  '10-freeze': { ...freeze },
  '11-lists': { ...lists },
  '12-tuples': { ...tuples, ...freeLists },
  '13-dicts': { ...dicts },
  '14-leaks': { ...cycleFinder, ...paths },
  '15-other-collectors': { ...tracing, ...nursery, ...compaction },
  '16-whole-heap': { ...runs },
};

/** The code to build a heap from. Each chapter is the learner's or the reference. */
export type Choice = typeof REFERENCE;

export type ChapterId = keyof Choice;
