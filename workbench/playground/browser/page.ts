import { type Version, VERSIONS } from '#given';
import { type Collector, COLLECTOR_LABELS, COLLECTORS } from '../../heap/collectors';
import { playgroundLink, readLink, type Setting } from '../link';
import type { MenuItem } from '../menu';
import { byId, make } from './dom';
import { Editor } from './editor';
import { announce, copyAddress } from './header';
import { Player } from './player';
import { WELCOME } from './welcome';

/** The build fills this in. */
declare const MENU: readonly MenuItem[];

const programs: readonly Setting[] = [WELCOME, ...MENU];
const [example, version, collector, chapters] = ['example', 'version', 'collector', 'chapters'].map(
  byId<HTMLSelectElement>,
);
const offersLearner = 'learner' in document.body.dataset;

const player = new Player({
  setting: currentSetting,
  learner: async () => (offersLearner && chapters.value === 'learner' ? fetchLearner() : undefined),
  markLine: (line, kind) => editor.mark(line, kind),
});
const editor: Editor = new Editor(byId('editor'), {
  run(): void {
    remember();
    player.run();
  },
  edit(): void {
    const { source } = editor;
    example.value = `${programs.findIndex((each) => each.source.trimEnd() === source.trimEnd())}`;
    player.reset();
  },
});

function currentSetting(): Setting {
  return {
    source: editor.source,
    version: version.value as Version,
    collector: collector.value as Collector,
  };
}

async function fetchLearner(): Promise<string> {
  const response = await fetch('learner.js').catch(() => {
    throw new Error('Your chapters could not be fetched. Is npm run docs:serve still running?');
  });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

function fillMenus(): void {
  version.append(...VERSIONS.map((each) => new Option(each)));
  collector.append(...COLLECTORS.map((each) => new Option(COLLECTOR_LABELS[each], each)));
  const own = Object.assign(new Option('Your own program', '-1'), { disabled: true, hidden: true });
  example.append(own, new Option('A cycle and a weak reference', '0'));
  for (const label of new Set(MENU.map(({ chapter }) => chapter))) {
    const options = MENU.flatMap(({ chapter, name }, index) =>
      chapter === label ? new Option(name, `${index + 1}`) : [],
    );
    example.append(Object.assign(make('optgroup', ...options), { label }));
  }
  byId('whose').hidden = !offersLearner;
}

function load(setting: Setting): void {
  version.value = setting.version;
  collector.value = setting.collector ?? 'cpython';
  editor.source = setting.source;
  player.run();
}

function followLink(): void {
  const linked = readLink(location.hash);
  if (linked === undefined && location.hash !== '') announce('That link is damaged.');
  load(linked ?? WELCOME);
}

/** Puts the program in the address, so that a reload keeps it. */
function remember(): void {
  history.replaceState(null, '', playgroundLink(currentSetting()));
}

fillMenus();
example.onchange = (): void => load(programs[Number(example.value)]);
for (const menu of [version, collector, chapters]) menu.onchange = (): void => player.run();
for (const type of ['change', 'focusout']) byId('program').addEventListener(type, remember);
byId('share').onclick = (): void => {
  remember();
  void copyAddress();
};
addEventListener('hashchange', followLink);
followLink();
