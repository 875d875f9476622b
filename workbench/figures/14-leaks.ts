import type { Edge, HeapGraph, HeapObject } from '#given';
import { figure, graph, panels, type Tone } from '../drawing';
import { drawReport, type LeakReport, LeakWatch, reportPanels } from '../leaks';
import type { FigureContext, Figures } from '../lessons/figures';
import { parseShape, Toys } from '../toys';

/** A program that the lesson quotes lacks its first line there, and the numbers must agree. */
function reportOn({ heap, run, read }: FigureContext, name: string, isQuoted = true): LeakReport {
  const whole = read(`tests/14-leaks/programs/${name}.py`);
  const source = isQuoted ? whole.replace(/^.*\n/, '') : whole;
  const watched = heap('3.14');
  const watch = new LeakWatch(watched);
  let report!: LeakReport;
  run(source, '3.14', {
    heap: watched,
    atStart: watch.atStart,
    atEnd: () => (report = watch.report()),
  });
  return report;
}

function twoLeaks(context: FigureContext): string {
  return figure(
    {
      title: 'A stored traceback, and a stored generator (3.14)',
      description: 'In both cycles, a frame with a local variable self leads back to the object.',
    },
    panels(
      ['stored-traceback', 'unused-self'].flatMap((name) =>
        reportPanels(reportOn(context, name, false)),
      ),
    ),
  );
}

const KNOTS = 'a -> b -> c -> a, c -> d -> e -> d, e -> f';

function edgesFrom(from: HeapObject): Edge[] {
  const edges: Edge[] = [];
  from.type.traverse?.(from, (to) => edges.push({ from, label: '', to }));
  return edges;
}

function twoKnots({ heap }: FigureContext): string {
  const model = heap();
  const toys = new Toys(model);
  toys.build(`*${KNOTS}`);
  const { objects, edges } = parseShape(KNOTS);
  const view: HeapGraph = { roots: () => [], edgesFrom };
  const knots = model.choice['14-leaks'].findCycles(view, [...toys.byName.values()]);
  const tones: Tone[] = ['red', 'amber'];
  const nodes = objects.map(({ name }) => {
    const index = knots.findIndex((knot) => knot.includes(toys.get(name)));
    return {
      id: name,
      tone: tones[index],
      details: [index < 0 ? 'no knot' : `knot ${index + 1}`],
    };
  });
  return figure(
    {
      title: 'Six objects, and two knots',
      description: 'a, b and c are one knot. It leads to the knot of d and e, which leads to f.',
    },
    panels([
      {
        heading: 'What findCycles returns',
        content: graph({ nodes, edges: edges.map(([from, to]) => ({ from, to })) }),
        caption: 'c leads to d, but nothing leads back, so the two knots stay apart.',
      },
    ]),
  );
}

export const figures: Figures = {
  orders: (context) => drawReport(reportOn(context, 'orders'), 'The leaks of orders.py (3.14)'),
  visits: (context) => drawReport(reportOn(context, 'visits'), 'The leaks of visits.py (3.14)'),
  'two-leaks': twoLeaks,
  knots: twoKnots,
};
