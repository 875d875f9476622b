import type { NameSite } from '../machine/code-objects';
import { hintedEntry, loadGlobal, loadName, storeName } from '../machine/variables';
import { variableFor } from './operands';
import { operate, runStored, start } from './operations';
import type { Script } from './script';

/** Borrows what a variable holds. An empty one is left to the machine, which raises the error. */
export function translateLoad(script: Script, holder: string): void {
  const item = variableFor(script.stack.sp);
  script.write(`if ((${item} = ${holder}) === null) ${script.leaving()}`);
  script.stack.push('borrowed');
}

export function translateLoadName(script: Script, site: NameSite, isGlobal: boolean): void {
  const entry = globalEntry(script, site, isGlobal);
  if (entry !== null) return translateLoad(script, `${entry}?.value ?? null`);
  const load = isGlobal ? loadGlobal : loadName;
  operate(script, 0, () => script.call(load, 'frame', script.refer(site)));
}

export function translateStoreName(script: Script, site: NameSite, isGlobal: boolean): void {
  const entry = globalEntry(script, site, isGlobal);
  if (entry === null) {
    const namespace = isGlobal ? 'frame.globals' : 'frame.namespace';
    return runStored(script, script.call(storeName, 'frame', namespace, script.refer(site)));
  }
  script.write(`if ((result = ${entry}) === null) ${script.leaving()}`);
  start(script);
  const value = script.stack.takeOwned();
  script.write(`{ const old = result.value; result.value = ${value}; counts.decref(old); }`);
}

/** An expression for a name's entry among the globals, if that is where it has been found so far. */
function globalEntry(script: Script, site: NameSite, isGlobal: boolean): string | null {
  const { globals, namespace } = script.frame;
  const entry = isGlobal || namespace === globals ? hintedEntry(globals.body, site) : null;
  if (entry === null) return null;
  const [table, known] = [script.refer(globals.body), script.refer(entry)];
  const moved = `${script.refer(hintedEntry)}(${table}, ${script.refer(site)})`;
  return `(${table}.entries[${site.hint}] === ${known} ? ${known} : ${moved})`;
}
