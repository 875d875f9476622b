// Puts what the worker reports on the page.
import type { Picture, Printed, Scene, Verdict, Views, Widths } from '../protocol';
import { byId, make, spansOf } from './dom';

const GRAPH_PADDING = 28;
/** A graph that is too wide shrinks as far as this, and then scrolls. */
const SMALLEST_SCALE = 0.75;
const LARGEST_SCALE = 1.15;

export function measureWidths(): Widths {
  return { graph: byId('graph').clientWidth - GRAPH_PADDING, curve: byId('curve').clientWidth };
}

export function showStatus(kind: Scene['kind'] | 'idle', title: string, explanation = ''): void {
  byId('status').dataset.kind = kind;
  byId('title').textContent = title;
  byId('explanation').textContent = explanation;
}

export function showOutput(output: readonly Printed[]): void {
  byId('output').replaceChildren();
  addOutput(output);
}

export function addOutput(output: readonly Printed[]): void {
  const element = byId('output');
  element.append(...spansOf(output));
  requestAnimationFrame(() => (element.scrollTop = element.scrollHeight));
}

/** With no views, the last ones fade, so that the page keeps its shape. */
export function showViews(views: Views | undefined): void {
  byId('heap').classList.toggle('stale', views === undefined);
  if (views === undefined) return;
  const { figures, graph, objects, allocator, arenas, pools, curve } = views;
  byId('figures').replaceChildren(...figures.map((pair) => make('div', ...termOf(...pair))));
  byId('words').replaceChildren(...objects.map((sentence) => make('li', sentence)));
  byId('allocator').replaceChildren(...[...arenas, ...pools].map(figureOf));
  byId('allocator-caption').textContent = allocator;
  for (const [id, { svg, caption }] of Object.entries({ graph, curve })) {
    byId(id).innerHTML = svg;
    byId(`${id}-caption`).textContent = caption;
  }
  const svg = byId('graph').querySelector('svg');
  if (svg === null) return;
  const width = svg.width.baseVal.value;
  const largest = svg.height.baseVal.value < 300 ? LARGEST_SCALE : 1;
  svg.style.width = `clamp(${width * SMALLEST_SCALE}px, 100%, ${width * largest}px)`;
}

export function showVerdict({ summary, departure }: Verdict, goTo: (step: number) => void): void {
  const element = byId('verdict');
  element.replaceChildren(make('p', summary));
  if (departure === undefined) return;
  const button = make('button', `Go to step ${departure.step + 1}`);
  button.onclick = (): void => goTo(departure.step);
  const terms = [...termOf('Yours', departure.yours), ...termOf('Reference', departure.reference)];
  element.append(make('dl', ...terms), button);
}

export function clearVerdict(): void {
  byId('verdict').replaceChildren();
}

function termOf(term: string, value: string): HTMLElement[] {
  return [make('dt', term), make('dd', value)];
}

function figureOf({ svg, caption }: Picture): HTMLElement {
  const figure = make('figure', make('figcaption', caption));
  figure.insertAdjacentHTML('afterbegin', svg);
  return figure;
}
