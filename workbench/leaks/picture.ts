import {
  column,
  CONTENT_WIDTH,
  type Drawing,
  figure,
  graph,
  type GraphEdge,
  type GraphNode,
  note,
  type ObjectGraph,
  type Panel,
  panels,
  type Tone,
} from '../drawing';
import { numeral } from '../drawing/numeral';
import type { Crowd, CycleGroup, Fate, Kind, LeakReport, Path } from './report';
import { describeReport } from './text';
import { crowdHeading, cycleHeading, NO_CYCLES, omission, shortened, stepLabel } from './wording';

const MOST_MEMBERS = 12;
const MOST_LABELS = 3;
const MOST_STEPS = 7;
/** The room inside a panel. */
const WIDEST = CONTENT_WIDTH - 24;

const TONES: Readonly<Record<Fate, Tone>> = {
  collected: 'amber',
  garbage: 'red',
  reachable: 'blue',
};

/** A report as an SVG document, whose description is the report as text. */
export function drawReport(report: LeakReport, title: string): string {
  const cards = reportPanels(report);
  return figure(
    { title, description: describeReport(report) },
    ...(report.cycles.length === 0 ? [note(NO_CYCLES)] : []),
    ...(cards.length > 0 ? [panels(cards)] : []),
    ...(report.omitted > 0 ? [note(omission(report.omitted))] : []),
  );
}

/** A panel for each finding. */
export function reportPanels({ cycles, crowds }: LeakReport): Panel[] {
  return [...cycles.map(cyclePanel), ...crowds.map(crowdPanel)];
}

function cyclePanel(group: CycleGroup): Panel {
  const { count, fate, members, path } = group;
  const nodes = members
    .slice(0, MOST_MEMBERS)
    .map((member, index) =>
      nodeOf(member, index, TONES[fate], member.count > count ? member.count : undefined),
    );
  const knot = fitted({ nodes, edges: edgesOf(group) });
  const hidden = members.length - nodes.length;
  return {
    heading: cycleHeading(group),
    content: path === undefined ? knot : column([knot, drawPath(path)], { align: 'middle' }),
    caption: hidden > 0 ? `${numeral(hidden)} more kinds of object are not shown.` : undefined,
  };
}

/** One arrow for all the links between the same two members. */
function edgesOf({ links }: CycleGroup): GraphEdge[] {
  const arrows = new Map<string, { from: string; to: string; labels: string[] }>();
  for (const { from, label, to } of links) {
    if (from >= MOST_MEMBERS || to >= MOST_MEMBERS) continue;
    const key = `${from} ${to}`;
    if (!arrows.has(key)) arrows.set(key, { from: `${from}`, to: `${to}`, labels: [] });
    arrows.get(key)!.labels.push(label);
  }
  return [...arrows.values()].map(({ from, to, labels }) => {
    const shown = labels.length > MOST_LABELS ? [...labels.slice(0, MOST_LABELS), '…'] : labels;
    return { from, to, label: shown.join(', ') };
  });
}

function crowdPanel(crowd: Crowd): Panel {
  return {
    heading: crowdHeading(crowd),
    content: crowd.path === undefined ? note('No path was found.') : drawPath(crowd.path),
  };
}

function drawPath(path: Path): Drawing {
  const steps = shortened(path, MOST_STEPS);
  const nodes = steps.map((step, index) =>
    nodeOf(step, index, index === steps.length - 1 ? 'blue' : 'plain'),
  );
  const edges = steps.map((step, index) => ({
    from: `${index - 1}`,
    to: `${index}`,
    label: stepLabel(step),
  }));
  return fitted({ nodes: [{ id: '-1', label: path.root, root: true }, ...nodes], edges });
}

function nodeOf({ description, line }: Kind, index: number, tone: Tone, total?: number): GraphNode {
  const details = [
    ...(line > 0 ? [`line ${line}`] : []),
    ...(total === undefined ? [] : [`${numeral(total)} in all`]),
  ];
  return { id: `${index}`, label: description, details, tone };
}

/** From left to right if there is room, or else downwards. */
function fitted(state: ObjectGraph): Drawing {
  const across = graph(state, { spacing: 24 });
  return across.width <= WIDEST ? across : graph(state, { direction: 'down', spacing: 24 });
}
