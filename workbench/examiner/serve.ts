// The examiner's own process.
import { format } from 'node:util';
import { Workbook } from '../course/workbook';
import { loadParser, runProgram } from '../interpreter';
import { readWasm } from '../interpreter/syntax/wasm-files';
import type { Outcome, Question } from './examiner';
import { Sitting } from './sitting';
import { answerQuestions } from './subprocess';

const KEPT_LOGS = 1000;

function serve(): void {
  // The learner's line may lie far below the place that throws.
  Error.stackTraceLimit = 100;
  const logged: string[] = [];
  for (const method of ['log', 'info', 'debug', 'warn', 'error'] as const) {
    console[method] = (...values): void => {
      if (logged.length < KEPT_LOGS) logged.push(format(...values));
    };
  }

  const ready = loadParser(readWasm()).then(
    (parser) => new Sitting(Workbook.own(), () => ({ runProgram, parser })),
  );
  answerQuestions<Question, Outcome>(async (question) => {
    const sitting = await ready;
    const outcome =
      question.kind === 'open'
        ? await sitting.open(question.chapter, question.without)
        : sitting.run(question.index);
    return { ...outcome, logged: logged.splice(0) };
  });
}

serve();
