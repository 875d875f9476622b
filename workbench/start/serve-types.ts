// The type checker's own process. After its first answer, it reads only the files that change.
import { constants, setPriority } from 'node:os';
import { relative, sep } from 'node:path';
import ts from 'typescript';
import { Workbook } from '../course/workbook';
import { answerQuestions } from '../examiner/subprocess';

const workbook = Workbook.own();

function serve(): void {
  const { config } = ts.readConfigFile(workbook.path('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, workbook.root);
  let checked: string[] = [];
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
    getCompilationSettings: () => ({ ...options, types: ['node'] }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => checked,
    getScriptVersion: (file) =>
      file.includes('node_modules') ? '' : (ts.sys.readFile(file) ?? ''),
    getScriptSnapshot(file) {
      const text = ts.sys.readFile(file);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
  });

  answerQuestions<string[], string[]>((files) => {
    checked = files.filter(ts.sys.fileExists);
    // A file that does not parse has failed its tests already, and its types would be noise.
    const parsed = checked.filter((file) => service.getSyntacticDiagnostics(file).length === 0);
    return parsed.flatMap((file) => service.getSemanticDiagnostics(file)).map(describe);
  });
}

function describe({ file, start = 0, messageText }: ts.Diagnostic): string {
  const message = ts.flattenDiagnosticMessageText(messageText, '\n');
  if (file === undefined) return message;
  const path = relative(workbook.root, file.fileName).replaceAll(sep, '/');
  return `${path}:${file.getLineAndCharacterOfPosition(start).line + 1}: ${message}`;
}

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
serve();
