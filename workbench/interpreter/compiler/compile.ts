import type { Profile } from '../../../chapters/given/profiles';
import { Refusal } from '../refusal';
import type { Block, Expression } from '../syntax/ast';
import type { PythonParser } from '../syntax/parser';
import { readProgram } from '../syntax/read';
import { Source, syntaxError } from '../syntax/source';
import { readSourceText } from '../syntax/source-text';
import { setUpAnnotations } from './annotations';
import { Op } from './bytecode';
import type { Code } from './code';
import { Constants } from './constants';
import { storeDocstring } from './docstrings';
import { compileExpression } from './expressions';
import type { Scope } from './scope';
import { analyseScopes } from './scope-analysis';
import { compileStatement } from './statements';
import { Unit, type Compilation } from './unit';

type Mode = 'file' | 'exec' | 'eval';

/** In bytes or characters, as the source is given. */
export const MAX_SOURCE_LENGTH = 1_000_000;

/**
 * Compiles a script (`file`), or the text given to `exec` or `eval`. Throws a `Refusal` if it is
 * invalid in the profile's version, or uses Python that is not modelled.
 */
export function compile(
  parser: PythonParser,
  source: string | Uint8Array,
  fileName: string,
  profile: Profile,
  mode: Mode = 'file',
): Code {
  if (source.length > MAX_SOURCE_LENGTH) {
    throw new Refusal('unsupported', `a source longer than ${MAX_SOURCE_LENGTH} characters`, 1);
  }
  const decoded = readSourceText(source, profile.syntax, mode === 'file' ? fileName : null);
  const text = new Source(
    mode === 'eval' ? decoded.replace(/^[ \t]+/, '') : decoded,
    profile.syntax,
  );
  try {
    return compileModule(readProgram(parser, text), text, fileName, mode);
  } catch (error) {
    // Each kind of nesting has its limit, but several kinds together can still exhaust the stack.
    if ((error as Error).name !== 'RangeError') throw error;
    throw new Refusal('unsupported', 'syntax nested too deeply', 1);
  }
}

function compileModule(program: Block, text: Source, fileName: string, mode: Mode): Code {
  const scopes = analyseScopes(text, program);
  const compilation: Compilation = {
    source: text,
    fileName,
    scopes,
    constants: new Constants(text, mode === 'file'),
    compileExpression,
    compileStatement,
    instructionCount: 0,
  };
  const start = text.span({ start: 0, end: 0 });
  const unit = new Unit(compilation, scopes.get(program) as Scope, '<module>', '<module>', start);
  if (mode === 'eval') {
    unit.expression(onlyExpression(program));
    unit.emit(Op.Return);
  } else {
    setUpAnnotations(unit, program);
    storeDocstring(unit, program);
    unit.block(program);
    unit.returnNone();
  }
  return unit.finish();
}

function onlyExpression([first, second]: Block): Expression {
  if (!first) throw new Refusal('SyntaxError', 'invalid syntax', 1);
  if (first.type !== 'expression' || second)
    throw syntaxError('invalid syntax', (second ?? first).at);
  return first.value;
}
