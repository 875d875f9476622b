import { callMethod, getAttribute, setAttribute } from '../core/attributes';
import { callAndDrop } from '../core/calls';
import type { ModuleDefinition } from '../core/modules';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import type { PyObject, PyType } from '../core/types';
import { isSubclassOf } from './builtins-classes';
import { contextManager } from './contextlib-generator';
import { exitStackType } from './contextlib-stack';
import { setAttributes, withLocals } from './python-written';
import {
  type ClassSpec,
  giveAttribute,
  libraryClass,
  withAttribute,
} from './weakref/library-class';

const EXIT = '__exit__(type, value, traceback)';

export const contextlibModule: ModuleDefinition = (rt) => {
  const specs = [
    closing(rt),
    suppress(rt),
    nullContext(rt),
    redirect(rt, 'stdout'),
    redirect(rt, 'stderr'),
  ];
  const types = specs
    .filter(({ name }) => isRealName(rt, 'contextlib', name))
    .map((spec): PyType =>
      libraryClass(rt, { ...spec, module: 'contextlib', base: rt.types.object }),
    );
  if (isRealName(rt, 'contextlib', 'ExitStack')) types.push(exitStackType(rt));
  return {
    types: Object.fromEntries(types.map((type) => [type.name, type])),
    functions: { 'contextmanager(func!)': (generate) => contextManager(rt, generate) },
  };
};

function closing(rt: Runtime): ClassSpec {
  return {
    name: 'closing',
    methods: {
      '__init__(thing!)': (self, thing) => setAttributes(rt, self, { thing }),
      '__enter__()': (self) => getAttribute(rt, self, 'thing'),
      [EXIT]: (self) =>
        withAttribute(rt, self, 'thing', (it) => rt.drop(callMethod(rt, it, 'close'))),
    },
  };
}

function suppress(rt: Runtime): ClassSpec {
  return {
    name: 'suppress',
    variadic: {
      __init__: (self, args) => giveAttribute(rt, self, '_exceptions', newTuple(rt, [...args])),
    },
    methods: {
      '__enter__()': () => undefined,
      [EXIT]: (self, type) =>
        type !== rt.none &&
        withAttribute(rt, self, '_exceptions', (classes) => isSubclassOf(rt, type, classes)),
    },
  };
}

function nullContext(rt: Runtime): ClassSpec {
  return {
    name: 'nullcontext',
    methods: {
      '__init__(enter_result=)': (self, result = rt.none) =>
        setAttribute(rt, self, 'enter_result', result),
      '__enter__()': (self) => getAttribute(rt, self, 'enter_result'),
      [EXIT]: () => undefined,
    },
  };
}

function redirect(rt: Runtime, stream: string): ClassSpec {
  const sys = rt.services.importModule('sys');
  return {
    name: `redirect_${stream}`,
    methods: {
      '__init__(new_target!)'(self, target): void {
        setAttribute(rt, self, '_new_target', target);
        giveAttribute(rt, self, '_old_targets', newList(rt));
      },
      '__enter__()': (self) =>
        withLocals(rt, (keep): PyObject => {
          const remember = keep(
            getAttribute(rt, keep(getAttribute(rt, self, '_old_targets')), 'append'),
          );
          callAndDrop(rt, remember, [keep(getAttribute(rt, sys, stream))]);
          const target = keep(getAttribute(rt, self, '_new_target'));
          setAttribute(rt, sys, stream, target);
          return rt.own(target);
        }),
      [EXIT]: (self) =>
        withAttribute(rt, self, '_old_targets', (old) =>
          giveAttribute(rt, sys, stream, callMethod(rt, old, 'pop')),
        ),
    },
  };
}
