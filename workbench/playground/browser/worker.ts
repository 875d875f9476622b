import { REFERENCE } from '../../heap/reference';
import { loadParser } from '../../interpreter';
import { compareWithReference } from '../engine/departure';
import { type LearnerScript, loadLearner } from '../engine/learner';
import { replay } from '../engine/replay';
import { type Printed, type Reply, type Request, THE_END } from '../protocol';

declare function importScripts(url: string): void;
declare const heapKataLearner: LearnerScript;

async function download(name: string): Promise<Uint8Array> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

const parser = Promise.all([download('runtime.wasm'), download('python.wasm')]).then(
  ([runtime, python]) => loadParser({ runtime, python }),
);

function reply(message: Reply): void {
  postMessage(message);
}

async function answer(request: Request): Promise<void> {
  const isWholeRun = request.target.step === THE_END.step;
  // A whole run takes up the learner's latest edits. Stepping stays on the code that it ran.
  if (request.learner && (isWholeRun || typeof heapKataLearner === 'undefined')) {
    importScripts('learner.js');
  }
  const learner = request.learner ? loadLearner(heapKataLearner) : undefined;
  const machine = { parser: await parser, choice: learner?.choice ?? REFERENCE };
  const send = (output: Printed[]): void => reply({ kind: 'output', output });
  reply({ kind: 'scene', scene: replay(machine, request, isWholeRun ? send : undefined) });

  if (learner === undefined || !isWholeRun) return;
  const verdict = compareWithReference(machine, request.setting);
  reply({
    kind: 'verdict',
    verdict: { ...verdict, summary: `${learner.owners} ${verdict.summary}` },
  });
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    () => reply({ kind: 'done' }),
    (error: Error) => reply({ kind: 'done', failure: error.message }),
  );
});
