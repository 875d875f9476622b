import type { Profile } from '../../../chapters/given/profiles';
import { Refusal } from '../refusal';
import type { Block, Expression } from '../syntax/ast';
import { declaredEncoding, decodeSource, hasByteOrderMark } from '../syntax/encoding';
import type { PythonParser } from '../syntax/parser';
import { readProgram } from '../syntax/read';
import { Source, syntaxError } from '../syntax/source';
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

export { decodeSource };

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
  const decoded = decodeSource(source);
  const text = new Source(
    mode === 'eval' ? decoded.replace(/^[ \t]+/, '') : decoded,
    profile.syntax,
  );
  checkCharacters(text, fileName, mode === 'file' && !hasByteOrderMark(source));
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

function checkCharacters(source: Source, fileName: string, needsCodingLine: boolean): void {
  const { text } = source;
  if (text.includes('\0')) source.fail(text.indexOf('\0'), 'source code cannot contain null bytes');
  if (!needsCodingLine || !source.rules.byteStrings || declaredEncoding(text)) return;
  const offset = text.search(/[\x80-\uffff]/);
  if (offset < 0) return;
  const [byte] = new TextEncoder().encode(text.slice(offset, offset + 2));
  source.fail(
    offset,
    `Non-ASCII character '\\x${byte.toString(16)}' in file ${fileName} on line ${source.line(offset)}, ` +
      'but no encoding declared; see http://python.org/dev/peps/pep-0263/ for details',
  );
}

function onlyExpression([first, second]: Block): Expression {
  if (!first) throw new Refusal('SyntaxError', 'invalid syntax', 1);
  if (first.type !== 'expression' || second)
    throw syntaxError('invalid syntax', (second ?? first).at);
  return first.value;
}
