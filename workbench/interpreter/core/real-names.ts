import { type Version, VERSIONS } from '#given';
import { differenceIn } from './collector-differences';
import { unsupported } from './errors';
import RECORDED from './recorded-names.json';
import type { Runtime } from './runtime';
import { declaredName } from './signature';
import { isTypeObject, isUserClass, type PyObject, typeOf } from './types';

// `npm run record` asks each real interpreter which names its modules and builtin types have.
// `modules` lists the standard library, and `exceptions` has `Name:Base`, or `Name=Other` for an alias.

const recorded: Record<string, Record<string, string>> = RECORDED;

const NO_NAMES: ReadonlySet<string> = new Set();

/** Parsed when first asked for. They never change, so every runtime of a version can share them. */
const parsed = new Map(VERSIONS.map((version) => [version, new Map<string, Set<string>>()]));

function namesOf(rt: Runtime, owner: string): ReadonlySet<string> {
  const owners = recorded[rt.profile.version];
  if (!Object.hasOwn(owners, owner)) return NO_NAMES;
  const known = parsed.get(rt.profile.version)!;
  if (!known.has(owner)) known.set(owner, new Set(owners[owner].split(' ')));
  return known.get(owner)!;
}

export function realNamesOf(rt: Runtime, owner: string): string[] {
  return [...namesOf(rt, owner)];
}

/** Whether real CPython has a name in a module, in a builtin type, or among its `modules`. */
export function isRealName(rt: Runtime, owner: string, name: string): boolean {
  return namesOf(rt, owner).has(name);
}

/** The entries that real CPython has. A key is a name, or a declaration such as `pop(index?)`. */
export function onlyReal<Value>(
  rt: Runtime,
  owner: string,
  table: Record<string, Value> = {},
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(table).filter(([key]) => isRealName(rt, owner, declaredName(key))),
  );
}

interface RealBase {
  readonly base: string;
  readonly isAlias: boolean;
}

const parsedBases = new Map<Version, Map<string, RealBase>>();

function exceptionBases(rt: Runtime): ReadonlyMap<string, RealBase> {
  const { version } = rt.profile;
  if (!parsedBases.has(version))
    parsedBases.set(version, new Map(realNamesOf(rt, 'exceptions').map(parseException)));
  return parsedBases.get(version)!;
}

function parseException(entry: string): [name: string, RealBase] {
  const isAlias = entry.includes('=');
  const [name, base] = entry.split(isAlias ? '=' : ':');
  return [name, { base, isAlias }];
}

export function realExceptions(rt: Runtime): string[] {
  return [...exceptionBases(rt).keys()];
}

export function realBaseOf(rt: Runtime, exception: string): RealBase {
  const found = exceptionBases(rt).get(exception);
  if (found === undefined) throw new Error(`Python ${rt.profile.version} has no ${exception}.`);
  return found;
}

/** An attribute that CPython has and the model lacks must not pass for an AttributeError. */
export function refuseIfReal(rt: Runtime, object: PyObject, name: string): void {
  const types = [...(isTypeObject(object) ? object.body.mro : []), ...typeOf(object).mro];
  const owners = types
    .filter(
      (type) => (!isUserClass(type) || type.isFromLibrary) && type !== rt.types.classicInstance,
    )
    .map((type) => type.name);
  if (object.type === rt.types.module) owners.push(object.body as string);
  const owner = owners.find((candidate) => isRealName(rt, candidate, name));
  if (owner === undefined || differenceIn(rt, owner, name) === 'absent') return;
  throw unsupported(`${owner}.${name}`);
}

/** Whether an identifier is compiled into CPython, and so immortal before any program uses it. */
export function isStaticName(rt: Runtime, name: string): boolean {
  return isRealName(rt, 'identifiers', name);
}
