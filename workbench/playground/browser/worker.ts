import { describeOwners } from '../../course/ownership';
import { REFERENCE } from '../../heap/reference';
import { loadParser } from '../../interpreter';
import { compareWithReference } from '../engine/departure';
import { loadLearner } from '../engine/learner';
import { type Audience, replay } from '../engine/replay';
import { type Reply, type Request, THE_END } from '../protocol';

const NOTHING_FINISHED = 'None of your chapters is finished yet, so this ran on the reference.';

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
  const learner = request.learner === undefined ? undefined : loadLearner(request.learner);
  const machine = { parser: await parser, choice: learner?.choice ?? REFERENCE };
  const audience: Audience = {
    output: isWholeRun ? (output): void => reply({ kind: 'output', output }) : undefined,
    scene: (scene) => reply({ kind: 'scene', scene }),
  };
  reply({ kind: 'scene', scene: replay(machine, request, audience) });

  if (learner === undefined || !isWholeRun) return;
  if (learner.chapters.length === 0) {
    return reply({ kind: 'verdict', verdict: { summary: NOTHING_FINISHED } });
  }
  const verdict = compareWithReference(machine, request.setting);
  const summary = `${describeOwners(learner.chapters)} ${verdict.summary}`;
  reply({ kind: 'verdict', verdict: { ...verdict, summary } });
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    () => reply({ kind: 'done' }),
    (error: Error) => reply({ kind: 'done', failure: error.message }),
  );
});
